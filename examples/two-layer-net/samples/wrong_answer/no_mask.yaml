name: {en: a gradient that passes through inactive units, vi: gradient đi qua cả các nút không kích hoạt}
base: reference
replace:
  - old: upstream * (z > 0)
    new: upstream

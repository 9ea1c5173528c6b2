name: {en: counting the missing masses too, vi: đếm cả những khối lượng bị thiếu}
base: reference
replace:
  - old: weighed="count"
    new: weighed="size"

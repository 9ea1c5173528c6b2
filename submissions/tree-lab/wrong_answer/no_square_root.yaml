name:
  en: the mean squared error in place of its root
  vi: dùng sai số bình phương trung bình mà chưa lấy căn
base: accepted/loops_and_prints.py
replace:
  - old: model.predict(Xt)) ** 0.5
    new: model.predict(Xt))

name:
  en: entropy whatever the criterion, which is ignored
  vi: luôn dùng entropy và bỏ qua criterion
points: 40-80
base: accepted/side_masks.py
replace:
  - old: self.criterion = criterion
    new: self.criterion = "entropy"

name:
  en: taking a threshold of 0 for a leaf
  vi: coi nút có ngưỡng 0 là lá
points: 70-95
base: accepted/recursive_sums.py
replace:
  - old: |
      while "left" in node:
    new: |
      while node.get("threshold"):

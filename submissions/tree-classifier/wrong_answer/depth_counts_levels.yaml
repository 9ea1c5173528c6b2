name:
  en: a get_depth that counts the root as 1
  vi: get_depth tính gốc có độ sâu 1
points: 70-95
base: accepted/side_masks.py
replace:
  - old: return 1 + max(height(node["left"]), height(node["right"])) if "left" in node else 0
    new: return 1 + max(height(node["left"]), height(node["right"])) if "left" in node else 1

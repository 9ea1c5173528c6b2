name:
  en: a get_n_leaves that counts every node
  vi: get_n_leaves đếm mọi nút thay vì chỉ đếm lá
points: 70-95
base: accepted/side_masks.py
replace:
  - old: return count_leaves(node["left"]) + count_leaves(node["right"]) if "left" in node else 1
    new: |
      return 1 + count_leaves(node["left"]) + count_leaves(node["right"]) if "left" in node else 1

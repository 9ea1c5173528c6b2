# labels.npz was drawn from a seeded random generator. Its largest arrays are sorted.

- name:
    en: Gini of common and rare labels
    vi: Gini với nhãn phổ biến và nhãn hiếm
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  generator: uneven_labels
  data:
    y: {file: labels.npz, key: uneven}
  steps:
    - run: gini(y)
      recorded: 0.647376290494838

- name:
    en: entropy of common and rare labels
    vi: entropy với nhãn phổ biến và nhãn hiếm
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  generator: uneven_labels
  data:
    y: {file: labels.npz, key: uneven}
  steps:
    - run: entropy(y)
      recorded: 1.7743918400191987

- name:
    en: the gain of a noisy split
    vi: độ lợi của một phép tách có nhiễu
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  generator: noisy_split
  data:
    parent: {file: labels.npz, key: parent}
    children: [{file: labels.npz, key: left}, {file: labels.npz, key: right}]
    criterion: gini
  steps:
    - run: information_gain(parent, *children, criterion=criterion)
      recorded: 0.16573902288187997

- name:
    en: Gini of 5000 labels
    vi: Gini của 5000 nhãn
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  data:
    y: {file: labels.npz, key: many}
  steps:
    - run: gini(y)
      recorded: 0.96390544

- name:
    en: entropy of 5000 labels
    vi: entropy của 5000 nhãn
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  data:
    y: {file: labels.npz, key: many}
  steps:
    - run: entropy(y)
      recorded: 5.2207681564282336

- name:
    en: 3000 labels in four children
    vi: 3000 nhãn chia vào bốn nút con
  hint:
    en: >-
      Mend the small cases first: they show which rule is broken.
    vi: >-
      Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai.
  data:
    parent: {file: labels.npz, key: whole}
    children: [{file: labels.npz, key: part1}, {file: labels.npz, key: part2}, {file: labels.npz,
      key: part3}, {file: labels.npz, key: part4}]
    criterion: entropy
  steps:
    - run: information_gain(parent, *children, criterion=criterion)
      recorded: 0.5253637286518469

# "judge generate" replaces everything from here
- name: {en: "generated 1", vi: "sinh tự động 1"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    y: {file: generated/cf6195c67169.npy}
  steps:
    - run: gini(y)
      recorded: 0.7469155584041018
      tolerance: 1.0e-06

- name: {en: "generated 2", vi: "sinh tự động 2"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    y: {file: generated/4f9d3d2181c2.npy}
  steps:
    - run: gini(y)
      recorded: 0.6764403292181069
      tolerance: 1.0e-06

- name: {en: "generated 3", vi: "sinh tự động 3"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    y: {file: generated/e77c5657323a.npy}
  steps:
    - run: entropy(y)
      recorded: 1.3920804032919045
      tolerance: 1.0e-06

- name: {en: "generated 4", vi: "sinh tự động 4"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    y: {file: generated/deccfda89941.npy}
  steps:
    - run: entropy(y)
      recorded: 2.736715508605399
      tolerance: 1.0e-06

- name: {en: "generated 5", vi: "sinh tự động 5"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    parent: {file: generated/2b3bc12a664e.npy}
    children: [{file: generated/2e591189e9cf.npy}, {file: generated/6e7f653a81d5.npy}]
    criterion: "entropy"
  steps:
    - run: information_gain(parent, *children, criterion=criterion)
      recorded: 0.11873824327150795
      tolerance: 1.0e-06

- name: {en: "generated 6", vi: "sinh tự động 6"}
  hint: {en: "Mend the small cases first: they show which rule is broken.", vi: "Hãy sửa các trường hợp nhỏ trước: chúng cho biết quy tắc nào bị sai."}
  hidden: true
  data:
    parent: {file: generated/30b1ba982c7e.npy}
    children: [{file: generated/6a6cdd0a10bd.npy}, {file: generated/48048ccd4590.npy}]
    criterion: "gini"
  steps:
    - run: information_gain(parent, *children, criterion=criterion)
      recorded: 0.04494117732840175
      tolerance: 1.0e-06
# to here.

- name: the heights
  steps:
    - run: centred(heights)
      equals: [-20, -10, 30]
- name: an outlier
  steps:
    - run: centred(np.array([1.0, 2.0, 9.0]))
      equals: [-3, -2, 5]
- name: two numbers
  steps:
    - run: centred(np.array([1.0, 3.0]))
      equals: [-1, 1]
- name: other numbers
  hidden: true
  steps:
    - run: centred(np.array([0.0, 0.0, 3.0]))
      equals: [-1, -1, 2]

- name: a column runs from 0 to 1
  hint: Subtract the column's minimum, then divide by its range.
  data:
    X: [[2.0], [4.0], [10.0]]
  steps:
    - run: min_max_scale(X)
      equals: [[0.0], [0.25], [1.0]]

- name: each column has its own range
  hint: Take the minimum and the maximum with axis=0.
  data:
    X: [[0.0, 30.0], [0.5, 10.0]]
  steps:
    - run: min_max_scale(X)
      equals: [[0.0, 1.0], [1.0, 0.0]]

- name: a constant column becomes 0
  hint: Its range is 0, so do not divide by it.
  data:
    X: [[5.0], [5.0]]
  steps:
    - run: min_max_scale(X)
      equals: [[0.0], [0.0]]

- name: X must be a table
  steps:
    - run: min_max_scale(np.zeros(3))
      raises: ValueError

- name: mixed values
  hidden: true
  generator: random_table  # "judge audit" and "judge generate" draw more inputs like this one
  data:
    X: [[3.0, -1.0], [7.0, 0.0], [4.0, 3.0]]
  steps:
    - run: min_max_scale(X)
      recorded: [[0.0, 0.0], [1.0, 0.25], [0.25, 1.0]]  # "judge record" writes this

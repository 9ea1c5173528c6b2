- name: every parameter's gradient
  data:
    params: {W1: [[0.5, -1, 0.2], [0.3, 0.8, -0.6]], b1: [0.1, 0, 0.3], w2: [1, -2, 0.5], b2: 0.2}
    X: [[1, 2], [-1, 0.5], [2, -1]]
    y: [1, 0, 2]
  steps:
    - {run: "loss(params, X, y)", recorded: 2.5075 }
    - run: backward(params, X, y)
      gradient: {of: "loss(params, X, y)", by: params}

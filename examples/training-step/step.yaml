- name: three steps of SGD
  data: {X: [[1, 2], [3, -1], [0, 0.5]], y: [[1.0], [0], [2]]}
  steps:
    - run: import torch; model = torch.nn.Linear(2, 1, dtype=torch.float64)
    - run: model.load_state_dict(dict(weight=torch.ones(1, 2), bias=torch.zeros(1)))
    - run: sgd = torch.optim.SGD(model.parameters(), lr=0.1)
    - run: "[train_step(model, sgd, torch.tensor(X), torch.tensor(y)) for _ in range(3)]"
      recorded: [3.4166666666666665, 1.434375, 1.2446723572530864]

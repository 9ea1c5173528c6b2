format: 3
entry: train_step
reference: reference.py
samples: samples
imports: [numpy, torch]
groups: {step: 10}

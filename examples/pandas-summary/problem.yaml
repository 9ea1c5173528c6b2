format: 3
entry: summarise
reference: reference.py
samples: samples
imports: [numpy, pandas]
groups: {summary: 10}

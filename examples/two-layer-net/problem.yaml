format: 3
entry: [loss, backward]
starter: starter
reference: reference
samples: samples
groups: {backward: 10}

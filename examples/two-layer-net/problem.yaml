format: 2
entry: [loss, backward]
starter: starter
reference: reference
samples: samples
groups: {backward: 10}

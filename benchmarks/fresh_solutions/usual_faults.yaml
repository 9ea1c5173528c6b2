# `weight` is how many of 31 public implementations had the fault. Two weights are scaled from 19
# other implementations: all 19 had no validation, and 5 expected a column. The last five faults were
# not counted, and weigh as much as the rarest that was.
# `forms` lists a fault's labels where it has several. Each solution has one of them.
# `not_with` lists the faults that contradict it, or that it cannot show beside.
# `stops_fit` marks a fault under which no valid call of fit gets as far as the tree.
fit returns nothing: {weight: 19}
stops without gain: {weight: 12}
first seen label wins: {weight: 11}
entropy: {weight: 10}
bincount on labels: {weight: 10, not_with: [first seen label wins]}
empty side not skipped:
  weight: 9
  forms: [empty side allowed, empty side ends the node, empty side uses up the depth]
  not_with: [stops without gain, midpoints]
midpoints: {weight: 8}
strict test: {weight: 6, forms: [strict test everywhere, strict test in predict]}
returns a list: {weight: 6, not_with: [float predictions, predictions as a column]}
feature count kept: {weight: 6}
float predictions: {weight: 5}
stops at exactly min_samples_split: {weight: 4}
depth off by one: {weight: 3, forms: [one level too deep, one level too shallow]}
no validation: {weight: 31}
y expected as a column: {weight: 8, stops_fit: true}
wrong defaults:
  weight: 3
  forms: [default depth too high, default depth too low, both defaults too high]
predictions as a column: {weight: 3}
full stop after the message: {weight: 3, not_with: [no validation]}
unweighted score: {weight: 3}
max_depth ignored: {weight: 3, not_with: [depth off by one, wrong defaults]}

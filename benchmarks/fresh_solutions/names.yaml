# For each label, the names that truly describe it. Any other name counts as wrong.
a random subset of the features:
- a random subset of the features at each node
any label wins a tie:
- a tied leaf decided by the order of a set
best score not updated: []
bincount on labels:
- np.bincount on the raw labels
both defaults too high:
- a default max_depth above 3
- a default min_samples_split above 2
children swapped in predict:
- left and right swapped in predict
class index for label:
- a class's index predicted instead of its label
cuts between equal values:
- a sorted sweep that cuts between equal values
default depth too high:
- a default max_depth above 3
default depth too low:
- a default max_depth below 3
depth 0 means no limit:
- max_depth=0 treated as no limit
depth never counted:
- a max_depth that is never checked
duplicate rows dropped:
- duplicate rows dropped before training
earlier tree kept:
- a second fit that keeps the old tree
- branches kept from an earlier fit
empty side allowed:
- a split with an empty side that is not skipped
- a leaf built from the empty side of a split
empty side ends the node:
- a split with an empty side that is not skipped
- a threshold with an empty side that wins a tie and ends the branch
empty side uses up the depth:
- a split with an empty side that is not skipped
- a leaf built from the empty side of a split
- a threshold with an empty side that wins a tie and ends the branch
entropy:
- entropy instead of Gini impurity
equality for the test:
- splits on == instead of <=
feature 0 read as a leaf: []
feature count kept:
- a feature count kept from an earlier fit
features cast to float32:
- features converted to float32
features cast to integers:
- thresholds cut down to integers
first seen label wins:
- a tied leaf that takes the first label seen
fit returns nothing:
- a fit that does not return self
- fit gives None, as it does when its return is missing
- a function gives None, as it does when its return is missing
float predictions:
- predictions stored as floats
- predict gives floats where none are expected
- predict gives an array of the wrong dtype
full stop after the message:
- an error message that differs from the statement's
- fit raises its error with another message
- an error message that differs in its punctuation, capitals or accents
label 0 is not seen as a leaf:
- a leaf with label 0 mistaken for a branch
label used as a feature: []
labels taken as 0 to k-1:
- labels assumed to be 0 to k-1
largest label wins:
- a tied leaf that takes the larger label
last cut never tried:
- a search that skips the largest usable threshold
last feature never tried:
- a search that skips the last feature
leaf takes the median label: []
lengths not compared:
- no check that X and y have the same length
- fit does not check for input that it must refuse
max_depth ignored:
- a max_depth that is never checked
midpoints:
- midpoint thresholds
min_samples_split applied to the sides:
- min_samples_split applied to each side of a split
min_samples_split ignored:
- a min_samples_split that is never checked
min_samples_split only at the root:
- min_samples_split checked against the whole training set
misclassification rate for Gini:
- misclassification error instead of Gini impurity
no rows accepted:
- no check for an empty training set
- fit does not check for input that it must refuse
no validation:
- a fit that does not check its input
- no check for an empty training set
- no check that X and y have the same length
- no check that X is 2D
- no check that y is 1D
- fit does not check for input that it must refuse
one level too deep:
- a tree one level too deep
one level too shallow:
- a root counted as depth 1
only the left side scored: []
only the right side scored: []
only two classes counted:
- a Gini formula that holds for two classes only
other error text:
- an error message that differs from the statement's
- fit raises its error with another message
predictions as a column:
- predictions returned as a column instead of a 1D array
- predict gives a column instead of a flat array
- predict adds a dimension of length 1 to its answer
predictions in 8 bits:
- an integer type too small for the labels
pure if first and last agree: []
rarest label wins: []
returns a list:
- a predict that returns a list instead of an array
- predict gives a list instead of a numpy array
right side goes two levels down: []
settings swapped:
- constructor parameters in the wrong order
shares cubed: []
smallest value never tried:
- a search that skips the smallest threshold
stops at exactly min_samples_split:
- <= instead of < for min_samples_split
stops when nearly pure:
- a nearly pure node treated as pure
stops without gain:
- a tree that stops when the gain is zero
strict test everywhere:
- < instead of <= at the threshold
strict test in predict:
- < instead of <= in predict only
- < instead of <= at the threshold
threshold one value too high: []
thresholds rounded:
- features rounded to a few decimals
unweighted score:
- Gini impurities that are not weighted by the size of each side
weights swapped:
- each side's Gini impurity weighted by the other side's size
worst split taken:
- the split with the highest Gini impurity instead of the lowest
y expected as a column:
- y has one dimension, but is used as if it had two
- an input is used as if it had another number of dimensions

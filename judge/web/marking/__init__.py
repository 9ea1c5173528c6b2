"""Work out marks, change them by hand or by a regrade, and export them."""

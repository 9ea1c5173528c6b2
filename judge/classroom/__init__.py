"""Grade a class: read its download, keep a journal, fill in gradebooks and run on Dask."""

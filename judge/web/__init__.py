"""The website. It calls the other parts of the judge, and none of them knows Django."""

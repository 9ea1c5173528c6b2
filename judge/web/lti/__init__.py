"""Open the site from a learning platform, and send it the marks, by LTI 1.3."""

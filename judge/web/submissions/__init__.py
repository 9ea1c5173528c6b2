"""Take students' work and drafts, within their limits."""

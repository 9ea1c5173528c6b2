"""The pages that a platform opens, and those on which admins and teachers look after it."""

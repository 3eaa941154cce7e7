"""A release: the zip, its manual and its cover."""

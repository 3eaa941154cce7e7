"""The reference engine. It imports nothing else from this package but errors and files."""

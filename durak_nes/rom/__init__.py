"""Running cc65, and reading what it made."""

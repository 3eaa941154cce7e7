"""The commands. Each only parses its arguments, calls the code that does the work, and prints the result."""

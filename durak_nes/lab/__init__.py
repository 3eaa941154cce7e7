"""Measuring and improving the computer players."""

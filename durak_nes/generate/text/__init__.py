"""Turns each language's text file into wrapped and encoded text."""

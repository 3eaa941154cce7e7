"""Turns PNG sheets into CHR banks and pictures."""

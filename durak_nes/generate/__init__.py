"""Data in, ca65 source and CHR banks out."""

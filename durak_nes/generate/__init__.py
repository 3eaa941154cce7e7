"""Turns the game's data into ca65 source and CHR banks."""

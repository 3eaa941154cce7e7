"""Runs the built ROM from Python: single routines under py65, and the whole game in an emulator."""

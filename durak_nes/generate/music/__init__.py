"""Turns text scores into the sound driver's bytes."""

"""Text scores in, the sound driver's bytes out."""

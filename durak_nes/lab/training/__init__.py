"""Self-play for Hard's tables, compiled by Numba."""

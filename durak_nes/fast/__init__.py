"""The engine and the players, compiled by Numba. It needs the `train` extra, and holds no rule of its own."""

"""A tournament: every pair of players meets on the same deals."""

"""The computer players. Each decides from a view, never from a game."""

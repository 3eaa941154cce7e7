"""The night train, and what a game can earn: stars, prizes and trophies."""

"""The player's rating, and the codes by which a deal is shared."""

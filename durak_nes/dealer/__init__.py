"""Who may sit at a table, and dealing to a console's table from outside it."""

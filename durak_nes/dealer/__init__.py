"""The kinds of seat, the mailbox's fields, and a host that deals to the console from outside it."""

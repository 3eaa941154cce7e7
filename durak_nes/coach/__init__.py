"""The cartridge's advice: hints, their reasons, and the review of a game. asm/coach is this package's twin."""

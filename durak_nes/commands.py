"""A command line that a user has typed, as its words."""

import shlex
import sys


def split_command(text: str) -> list[str]:
    """Quotes group words everywhere. A backslash escapes only where it can't be part of a path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)

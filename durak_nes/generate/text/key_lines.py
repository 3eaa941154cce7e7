"""Lines of keys, such as "A: beat   START: take". Each button's words become a target for a finger.

Such a text starts with a header: a mark, where the glyphs start, and the button that goes back (or 0). Then for each
key come its button, its left edge and its width, in pixels from the line's start. A 0 ends them.
"""

import re
from itertools import pairwise
from typing import Final

from durak_nes.generate.art.font import BUTTON_GLYPHS

# Each button's bit in the byte that the console reads from a pad
BUTTONS: Final = {"A": 0x80, "B": 0x40, "SELECT": 0x20, "START": 0x10, "↑": 8, "↓": 4, "←": 2, "→": 1}
# The mark is the code for a new row, which no other text starts with.
MARK: Final = 0xFC
HEADER: Final = {"text": 1, "back": 2, "keys": 3}
# Each button's name, by the glyphs that show it
SHOWN_AS: Final = {BUTTON_GLYPHS.get(name, name): name for name in BUTTONS}
_NAME: Final = re.compile("|".join(SHOWN_AS))
_TILE: Final = 8


def with_buttons(line: str) -> str:
    """The line with a picture for each button's name. A picture needs no colon after it."""
    return re.sub(rf"\b({'|'.join(BUTTON_GLYPHS)})\b(?::(?= ))?", lambda found: BUTTON_GLYPHS[found[1]], line)


def key_header(line: str) -> bytes:
    """The header for a line that has its buttons' pictures. A target runs from one button to the next."""
    starts: dict[str, int] = {}
    for found in _NAME.finditer(line):
        starts.setdefault(SHOWN_AS[found[0]], found.start())
    # Two keys share the gap between them, and the outer ones get a tile of margin.
    between = [(len(line[:start].rstrip()) + start) * _TILE // 2 for start in list(starts.values())[1:]]
    edges = pairwise([-_TILE, *between, (len(line) + 1) * _TILE])
    keys = [byte for name, (left, right) in zip(starts, edges, strict=False) for byte in _key(name, left, right)]
    back = next((BUTTONS[name] for name in ("SELECT", "B") if name in starts), 0)
    return bytes([MARK, HEADER["keys"] + len(keys) + 1, back, *keys, 0])


def _key(name: str, left: int, right: int) -> tuple[int, int, int]:
    return BUTTONS[name], left % 256, right - left

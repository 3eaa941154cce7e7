"""The palette of a portrait made from a photograph.

A face needs a tone between brown and cream, and the room has no palette to spare. So once a mod has such a portrait,
the room's red palette becomes this one, and whatever was red in it turns to rust.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Final

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from durak_nes.errors import DurakError
from durak_nes.generate.art.colours import BLACK, Palette
from durak_nes.generate.art.sheets import BLOCK, Area, fit_palettes

BROWN, RUST, CREAM = 0x07, 0x17, 0x37
SEPIA: Final = BLACK, BROWN, RUST, CREAM
_STOCK_RED, _STOCK_FELT, _WHITE = 0x16, 0x0C, 0x30


def needs_sepia(portraits: Sequence[Area], room: Area, table: Palette) -> bool:
    """Whether there is such a portrait, and the room has no palette for it as it stands."""
    if not any(RUST in row.colours and row.colours <= {*SEPIA, table[0]} for row in portraits):
        return False
    try:
        fit_palettes([*portraits, *room.cells(BLOCK, BLOCK)], table)
    except DurakError:
        return True
    return False


def in_sepia(sheet: Area, red: int = _STOCK_RED, felt: int = _STOCK_FELT) -> Area:
    """Blocks that show the felt keep their red, because they are in the table's own palette."""
    codes = np.array(sheet.pixels)
    for _, block in blocks_of(codes):
        if red in block and felt not in block:
            block[block == _WHITE] = CREAM
            block[block == red] = RUST
    return replace(sheet, pixels=Image.fromarray(codes))


def blocks_of(codes: NDArray[np.uint8]) -> Iterator[tuple[int, NDArray[np.uint8]]]:
    """Each 16x16 block's top row, and its pixels. Changing those changes `codes`."""
    for top, left in product(range(0, codes.shape[0], BLOCK), range(0, codes.shape[1], BLOCK)):
        yield top, codes[top : top + BLOCK, left : left + BLOCK]

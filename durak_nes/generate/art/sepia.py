"""The palette of a portrait made from a photograph.

A face needs a tone between brown and cream, and the room has no palette to spare. So once a mod has such a portrait,
the room's red palette becomes this one, and whatever was red in it turns to rust.
"""

from dataclasses import replace
from typing import Final

import numpy as np
from PIL import Image

from durak_nes.generate.art.colours import BLACK
from durak_nes.generate.art.sheets import BLOCK, Area

BROWN, RUST, CREAM = 0x07, 0x17, 0x37
SEPIA: Final = BLACK, BROWN, RUST, CREAM
_STOCK_RED, _STOCK_FELT, _WHITE = 0x16, 0x0C, 0x30


def in_sepia(sheet: Area, red: int = _STOCK_RED, felt: int = _STOCK_FELT) -> Area:
    """Blocks that show the felt keep their red, because they are in the table's own palette."""
    codes = np.array(sheet.pixels)
    for top in range(0, codes.shape[0], BLOCK):
        for left in range(0, codes.shape[1], BLOCK):
            block = codes[top : top + BLOCK, left : left + BLOCK]
            if red in block and felt not in block:
                block[block == _WHITE] = CREAM
                block[block == red] = RUST
    return replace(sheet, pixels=Image.fromarray(codes))

"""A mod's title in large letters, made from the font, in the colours of our own logo."""

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from durak_nes.generate.art.colours import CLEAR, Palette
from durak_nes.generate.art.sheet_list import BANNER_TILES
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile, picture_tiles

# The part of our title's sky that holds the logo and the moon
SKY_LEFT, SKY_WIDTH, SKY_HEIGHT = 32, 192, 64
_MOON: Final = 214, 8, 26, 26
ORANGE: Final = 0x27
_MOST_LETTER_WIDTH: Final = 4


def with_title(scene: Area, words: str, glyphs: Mapping[str, Tile], palette: Palette) -> Area:
    """Our title's scene with these words in place of the logo, as large as the limit on tiles allows."""
    moon = scene.part(*_MOON).pixels
    scene = scene.with_patch(Image.new("L", moon.size, palette[0]), *_MOON[:2])
    scene = scene.with_patch(Image.new("L", (SKY_WIDTH, SKY_HEIGHT), palette[0]), SKY_LEFT, 0)
    scene = scene.with_patch(moon, SKY_LEFT + SKY_WIDTH + 4, 4)
    for letters in letterings(words, glyphs, palette, SKY_WIDTH, SKY_HEIGHT):
        codes = np.array(scene.pixels)
        sky = codes[:SKY_HEIGHT, SKY_LEFT : SKY_LEFT + SKY_WIDTH]
        sky[letters != CLEAR] = letters[letters != CLEAR]
        lettered = replace(scene, pixels=Image.fromarray(codes))
        if len({*picture_tiles(lettered, palette)}) <= BANNER_TILES:
            break
    return lettered


def letterings(
    words: str, glyphs: Mapping[str, Tile], palette: Palette, width: int, height: int
) -> Iterator[NDArray[Any]]:
    """The words in capitals, centred on a clear ground, at each size that fits, from the largest."""
    for scale in range(_MOST_LETTER_WIDTH, 0, -1):
        size = TILE * scale
        pitch = max(size, BLOCK) if height == SKY_HEIGHT else size
        lines = textwrap.wrap(words.upper(), width // size, break_long_words=scale == 1)
        tall = (len(lines) - 1) * pitch + size
        # A television hides the top row of tiles.
        if scale == 1 or (max(map(len, lines)) * size <= width and tall <= height - TILE):
            codes = np.full((height, width), CLEAR, np.uint8)
            # Each letter lies squarely on the tiles, so that a letter used twice costs no more of them.
            tops = range(max((height + TILE - tall) // BLOCK, 1) * TILE, height - size + 1, pitch)
            for top, line in zip(tops, lines, strict=False):
                left = (width - len(line) * size) // BLOCK * TILE
                drawn = np.hstack([_letter(glyphs[glyph], scale, palette) for glyph in line])
                codes[top : top + size, left : left + drawn.shape[1]] = drawn
            yield codes


def _letter(tile: Tile, scale: int, palette: Palette) -> NDArray[Any]:
    """It has snow on top, and a red foot and shadow."""
    ink, _, paper, red = palette
    small = Image.frombytes("L", (TILE, TILE), tile).point(lambda index: 255 * bool(index))
    padded = small.crop((-1, -1, TILE + 1, TILE + 1)).resize(((TILE + 2) * scale,) * 2, Image.Resampling.NEAREST)
    rounded = padded.filter(ImageFilter.GaussianBlur(0.45 * (scale - 1)))
    shape = np.asarray(rounded)[scale:-scale, scale:-scale] > 110
    y, x = np.indices(shape.shape)
    codes = np.full(shape.shape, CLEAR, np.uint8)
    if scale > 1:
        codes[1:, 1:][shape[:-1, :-1]] = red if scale == 2 else ink
    if scale > 2:
        codes[2:, 2:][shape[:-2, :-2] & ~shape[1:-1, 1:-1]] = red
    is_low = y + (x + y) % 2 * scale > 5.6 * scale
    codes[shape] = np.where(y < (scale + x // 2 % 2) * (scale > 1), paper, np.where(is_low & (scale > 2), red, ORANGE))[
        shape
    ]
    return codes

"""Bringing a picture down to a limit on different tiles, by letting the likest tiles stand for each other."""

from pathlib import Path
from typing import Final

import numpy as np
from PIL import Image

from durak_nes.generate.art.colours import Palette
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, fit_palettes, tiles_of
from durak_nes.photos.faces import Pixels
from durak_nes.photos.scenes import LOOKS

# Averages each pixel of a tile's row or column with its neighbours, so that dithering is judged by the tone it gives.
_SOFTENING: Final = np.exp(-(np.subtract.outer(range(TILE), range(TILE)) ** 2) / 1.5)


def area_of(codes: Pixels) -> Area:
    return Area(Path(), Image.fromarray(codes.astype(np.uint8)))


def merged(codes: Pixels, table: Palette, limit: int, importance: Pixels) -> Pixels:
    """`importance` has a weight for each pixel."""
    weights = _tiles(importance).max((1, 2))
    # Merging can take a colour out of a block, and the build may then choose palettes in which fewer tiles are equal.
    for aim in range(limit, 0, -2):
        area = area_of(codes)
        palettes, choices = fit_palettes(list(area.cells(BLOCK, BLOCK)), table)
        tiles = tiles_of(area, palettes, choices)
        if len({*tiles}) <= limit:
            break
        by_block = np.reshape(choices, (-1, codes.shape[1] // BLOCK))
        colours = np.array(palettes)[by_block.repeat(2, 0).repeat(2, 1).ravel()]
        patterns = np.frombuffer(b"".join(dict.fromkeys(tiles)), np.uint8).reshape(-1, TILE, TILE)
        chosen = patterns[_fewest(_errors(_tiles(codes), colours, patterns) * weights[:, None], aim)]
        drawn = np.take_along_axis(colours, chosen.reshape(len(chosen), -1), 1)
        codes = drawn.reshape(-1, codes.shape[1] // TILE, TILE, TILE).swapaxes(1, 2).reshape(codes.shape)
    return codes


def _errors(tiles: Pixels, colours: Pixels, patterns: Pixels) -> Pixels:
    """How wrong each pattern would look in each tile's place, where it takes that tile's colours."""
    errors = np.empty((len(tiles), len(patterns)))
    for palette in np.unique(colours, axis=0):
        places = (colours == palette).all(1)
        wanted, offered = _softened(tiles[places]), _softened(palette[patterns])
        errors[places] = (wanted**2).sum(1)[:, None] - 2 * wanted @ offered.T + (offered**2).sum(1)
    return errors


def _fewest(errors: Pixels, count: int) -> Pixels:
    """Each tile's pattern, after dropping again and again the pattern whose tiles lose least by their next best."""
    kept, tiles = np.arange(errors.shape[1]), np.arange(len(errors))
    while len(kept) > count:
        best, second = errors[:, kept].argpartition(1)[:, :2].T
        losses = np.bincount(best, errors[tiles, kept[second]] - errors[tiles, kept[best]], len(kept))
        kept = np.delete(kept, losses.argmin())
    return np.asarray(kept[errors[:, kept].argmin(1)])


def _softened(tiles: Pixels) -> Pixels:
    averaging = _SOFTENING / _SOFTENING.sum(1, keepdims=True)
    return np.asarray(averaging @ LOOKS[tiles].transpose(0, 3, 1, 2) @ averaging.T).reshape(len(tiles), -1)


def _tiles(pixels: Pixels) -> Pixels:
    return pixels.reshape(-1, TILE, pixels.shape[1] // TILE, TILE).swapaxes(1, 2).reshape(-1, TILE, TILE)

"""A whole picture in the console's colours: three palettes chosen for it, one to a block, and dithered."""

from itertools import combinations
from typing import Final

import cv2
import numpy as np

from durak_nes.generate.art.colours import RGB, Palette
from durak_nes.generate.art.sheets import BLOCK
from durak_nes.photos.faces import Pixels

_BAYER: Final = np.array([[0, 2], [3, 1]])
# How much of the contrast between two dithered colours counts as an error. More gives flatter areas.
_GRAIN: Final = 0.012
# Shapes are in the lightness, so it counts for more than the hue.
_LAB_WEIGHTS: Final = np.array([1.6, 0.8, 0.8], np.float32)
# The palettes are chosen by a copy of the picture with this many pixels to a block's side.
_SAMPLES: Final = 4
_ROUNDS, _STARTS = 3, 4


def seen(rgb: Pixels) -> Pixels:
    """Colours as points that are as far apart as they look."""
    return np.asarray(cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2LAB) * _LAB_WEIGHTS)


# Indexed by a colour's code
LOOKS: Final = seen(np.array([[RGB.get(code, (0, 0, 0)) for code in range(64)]]))[0]


def vivid(rgb: Pixels) -> Pixels:
    """A photograph as `seen`, sharpened, and with stronger contrast and colour, since the console has no soft ones."""
    looks = seen(rgb)
    darkest, lightest = np.percentile(looks[..., 0], (1, 99.5))
    whole = 100 * _LAB_WEIGHTS[0]
    if lightest - darkest > whole / 4:
        looks[..., 0] = (looks[..., 0] - darkest) * whole / (lightest - darkest)
    looks[..., 0] += 0.6 * (looks[..., 0] - cv2.GaussianBlur(looks[..., 0], (0, 0), 1.5))
    looks[..., 1:] *= 1.35
    return looks


def dithered(looks: Pixels, palette: Palette) -> tuple[Pixels, Pixels]:
    """Each pixel's code, from the pair of colours whose mix is nearest to it; and each pixel's error."""
    pairs = np.array([*combinations(palette, 2)])
    shares, errors = _mixes(looks.reshape(-1, 3), pairs)
    best, pixels = errors.argmin(1), np.arange(len(errors))
    y, x = np.indices(looks.shape[:2])
    takes_second = shares[pixels, best] > (_BAYER[y % 2, x % 2].ravel() + 0.5) / _BAYER.size
    return pairs[best, takes_second.astype(int)].reshape(y.shape).astype(np.uint8), errors.min(1).reshape(y.shape)


def scene(looks: Pixels, importance: Pixels, given: list[Palette], usable: list[int]) -> Pixels:
    """The codes for a picture. `given` are the palettes that it has already, and the rest are chosen from `usable`."""
    versions = [dithered(looks, palette) for palette in _palettes(looks, importance, given, usable)]
    costs = [_by_block(errors * importance, BLOCK).sum(-1) for _, errors in versions]
    choices = np.argmin(costs, axis=0).repeat(BLOCK, 0).repeat(BLOCK, 1)
    return np.asarray(np.choose(choices, [codes for codes, _ in versions]))


def _palettes(looks: Pixels, importance: Pixels, given: list[Palette], usable: list[int]) -> list[Palette]:
    """Starts from colours that the picture has, and changes one colour at a time while that lessens the error."""
    step, count = BLOCK // _SAMPLES, len(LOOKS)
    small = cv2.resize(looks, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
    samples = _by_block(small, _SAMPLES).reshape(-1, 3)
    every_pair = np.indices((count, count)).reshape(2, -1).T
    # By two codes, then by block, then by sample
    errors = _mixes(samples, every_pair)[1].T.reshape(count, count, -1, _SAMPLES**2)
    errors = errors * _by_block(importance[::step, ::step], _SAMPLES).reshape(-1, _SAMPLES**2)

    def within(palette: Palette) -> Pixels:
        return np.asarray(np.min([errors[pair] for pair in combinations(palette, 2)], axis=0))

    def cost(palettes: list[Palette]) -> Pixels:
        return np.asarray(np.min([within(palette).sum(-1) for palette in palettes], axis=0))

    ink, dice, tries = given[0][0], np.random.default_rng(0), []
    nearest = np.array(usable)[errors[usable, usable].reshape(len(usable), -1).argmin(0)]
    for _ in range(_STARTS):
        palettes = [*given, *[(ink, *map(int, dice.choice(nearest, 3))) for _ in range(4 - len(given))]]
        for index, slot in [(index, slot) for index in range(len(given), 4) for slot in (1, 2, 3)] * _ROUNDS:
            kept = palettes[index][:slot] + palettes[index][slot + 1 :]
            with_each = np.minimum(errors[np.ix_(kept, usable)].min(0), within(kept)).sum(-1)
            best = np.minimum(with_each, cost(palettes[:index] + palettes[index + 1 :])).sum(-1).argmin()
            palettes[index] = (*kept[:slot], usable[best], *kept[slot:])
        tries.append((cost(palettes).sum(), palettes))
    return min(tries)[1]


def _mixes(points: Pixels, pairs: Pixels) -> tuple[Pixels, Pixels]:
    """For each point and pair of codes: the second code's share in the nearest mix of the two, and that mix's error."""
    starts, steps = LOOKS[pairs[:, 0]], LOOKS[pairs[:, 1]] - LOOKS[pairs[:, 0]]
    lengths = (steps**2).sum(1)
    along = points @ steps.T - (starts * steps).sum(1)
    shares = np.round((along / lengths.clip(1)).clip(0, 1) * _BAYER.size) / _BAYER.size
    from_starts = (points**2).sum(1)[:, None] - 2 * points @ starts.T + (starts**2).sum(1)
    return shares, from_starts - 2 * shares * along + lengths * (shares**2 + 4 * _GRAIN * shares * (1 - shares))


def _by_block(pixels: Pixels, side: int) -> Pixels:
    """By the block's row and column, and then by its pixel."""
    rows, columns = pixels.shape[0] // side, pixels.shape[1] // side
    blocks = pixels.reshape(rows, side, columns, side, *pixels.shape[2:]).swapaxes(1, 2)
    return blocks.reshape(rows, columns, side * side, *pixels.shape[2:])

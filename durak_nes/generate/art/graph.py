"""The tiles of the review's graph. A bar is the chance, then what mistakes lost, and then what luck lost."""

from itertools import combinations_with_replacement
from typing import Final

from durak_nes.generate.art.sheets import TILE, Tile

# A tile has this many levels, each two pixels high.
LEVELS: Final = 4
# The tops of a tile's three parts, in the order of the tiles: by luck's top, then by the mistakes', then the chance's
TOPS: Final = sorted(combinations_with_replacement(range(LEVELS + 1), 3), key=lambda tops: tops[::-1])


def graph_tiles(chance: int, mistakes: int, luck: int, empty: int) -> list[Tile]:
    """Takes the index of each part's colour. Gives the tiles, and then the same with a gap on the right."""

    def colour(level: int, tops: tuple[int, ...]) -> int:
        return (chance, mistakes, luck, empty)[sum(top <= level for top in tops)]

    rows = [row * LEVELS // TILE for row in reversed(range(TILE))]
    return [
        bytes(colour(level, tops) if x < width else empty for level in rows for x in range(TILE))
        for width in (TILE, TILE - 1)
        for tops in TOPS
    ]

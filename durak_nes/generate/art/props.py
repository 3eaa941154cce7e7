"""Props: small pictures that a screen shows as sprites, because its background's palettes are taken.

They are the cast's faces and the trophies. They use the half of the sprites' page that holds a flying card at the
table, and so do the menus' icons. A prop is stored as its half's number, its width in tiles, three colours for its
upper two rows and three for its lower two, and then its four rows of tiles.
"""

from collections.abc import Sequence

from durak_nes.errors import Place
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import Palette
from durak_nes.generate.art.pages import PAGE_TILES, Page
from durak_nes.generate.art.sheets import BLOCK, TILE, Tile, fit_palettes, tiles_of
from durak_nes.generate.art.sprites import HALF
from durak_nes.journey.deeds import TROPHIES

# The first moods of a portrait, which are calm and glad
PROP_MOODS = 2
PROP_ROWS, PROP_HEADER = 4, 8
# Where trophies.png has its two shelves' first trophies
_SHELVES = (48, 16), (48, 64)


class Props:
    def __init__(self, art: Artwork, icons: Page, faces: Sequence[tuple[Sequence[Sequence[Tile]], Palette]]) -> None:
        """`faces` has each member of the cast's moods, and their palette."""
        self.halves = [icons]
        self.faces = [self._add(face, palette, palette) for moods, palette in faces for face in moods[:PROP_MOODS]]
        cabinet, shelf = art.banners["trophies"], len(TROPHIES) // len(_SHELVES)
        palettes, choices = fit_palettes(list(cabinet.cells(BLOCK, BLOCK)), art.palette)
        self.trophies = []
        for left, top in ((left + BLOCK * place, top) for left, top in _SHELVES for place in range(shelf)):
            own = [choices[(y * cabinet.pixels.width // BLOCK + left) // BLOCK] for y in (top, top + BLOCK)]
            tiles = tiles_of(cabinet.part(left, top, BLOCK, PROP_ROWS * TILE), palettes, own)
            self.trophies.append(self._add(tiles, palettes[own[0]], palettes[own[1]]))

    def _add(self, tiles: Sequence[Tile], upper: Palette, lower: Palette) -> bytes:
        if not self.halves[-1].has_room(tiles):
            self.halves.append(Page({}, range(HALF, PAGE_TILES)))
        numbers = self.halves[-1].add(tiles, Place("the faces and the trophies"))
        return bytes([len(self.halves) - 1, len(tiles) // PROP_ROWS, *upper[1:], *lower[1:]]) + numbers

"""The night train's compartment, with the land moving past its window.

Each phase of the movement is a page of tiles, and the pages differ only in their last bank. The conductor's faces use
the tiles of the traveller's, because the traveller is never seen across the table.
"""

from collections.abc import Iterable
from itertools import chain

from PIL import ImageChops

from durak_nes.errors import Place
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import CLEAR
from durak_nes.generate.art.gallery import Gallery, picture_bytes
from durak_nes.generate.art.pages import BLANK, PAGE_TILES, Page
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile, tiles_of

WINDOW_PHASES = 16
LAND = 32
# For each row of the land's tiles, how many pixels it moves from one phase to the next
_SPEEDS = (0, 2, 2, 4)


class Compartment:
    def __init__(self, art: Artwork, gallery: Gallery, traveller: int) -> None:
        """If a mod's faces leave too few tiles, the stock conductor or scenery is left out, and `notices` says so."""
        self._art, self._palettes = art, gallery.palettes
        self.notices: list[str] = []
        conductor, self.conductor_palette = self._fitted(art.conductor)
        faces = [
            *gallery.faces,
            [face.tiles(self._palettes[self.conductor_palette]) for face in conductor.cells(32, 32)],
        ]
        self.conductor = faces[-1], self._palettes[self.conductor_palette]
        page = Page(gallery.room_tiles, range(PAGE_TILES))
        page.add(
            [tile for who, moods in enumerate(gallery.faces) if who != traveller for tile in chain(*moods)],
            Place("the faces"),
        )
        if not page.has_room(chain(*faces[-1])) and self._gives_way(art.conductor, "the traveller's face"):
            faces[-1], self.conductor_palette = faces[traveller], gallery.portrait_palettes[traveller]
        faces[traveller] = faces[-1]
        self.portraits = [page.add(face, art.conductor.path) for moods in faces for face in moods]

        # A "film" is an animated tile: its pixels in each phase, one after another.
        hours = [*map(self._scenery, art.land.cells(LAND, LAND))]
        films = dict.fromkeys(film for tiles, _ in hours for film in tiles)
        if not page.has_room(_keys(films)) and self._gives_way(art.compartment, "a bare wall", art.land):
            hours = [([BLANK * WINDOW_PHASES] * len(tiles), choices) for tiles, choices in hours]
            films = {}
        place = Place.among(art.compartment.path, art.land.path, *[row.path for row in art.portraits])
        page.add(sorted(_keys(films), key=len), place)
        numbers = [page.add(_keys(tiles), place) for tiles, _ in hours]
        pages = [
            gallery.keep(Page({at: _still(tile, phase) for at, tile in page.tiles.items()}, ()))
            for phase in range(WINDOW_PHASES)
        ]
        self.first_page = pages[0]
        self.pictures = [
            picture_bytes(art.compartment, self.first_page, tiles, self._palettes, choices)
            for tiles, (_, choices) in zip(numbers, hours, strict=True)
        ]

    def _scenery(self, land: Area) -> tuple[list[bytes], list[int]]:
        """The compartment at one hour of the night: a film for each tile, and the palette of each block."""
        land, land_choice = self._fitted(land)
        wall, blocks = self._art.compartment, list(self._art.compartment.cells(BLOCK, BLOCK))
        glass = [block for block in blocks if block.colours == {CLEAR}]
        choices = []
        for block in blocks:
            fitted, choice = (
                (block, land_choice)
                if block.colours == {CLEAR}
                else self._fitted(block.recoloured([CLEAR], [self._palettes[0][0]]))
            )
            wall = wall.with_patch(fitted.pixels, block.left, block.top)
            choices.append(choice)
        for block in glass:
            wall = wall.with_patch(land.pixels.crop((0, 0, BLOCK, BLOCK)), block.left, block.top)
        films = [tile * WINDOW_PHASES for tile in tiles_of(wall, self._palettes, choices)]
        views = [_moved(land, phase).tiles(self._palettes[land_choice]) for phase in range(WINDOW_PHASES)]
        for pane in (tile for block in glass for tile in block.cells(TILE, TILE)):
            at = ((pane.top - BLOCK) % LAND * LAND // TILE + pane.left % LAND) // TILE
            films[(pane.top * wall.pixels.width // TILE + pane.left) // TILE] = b"".join(view[at] for view in views)
        return films, choices

    def _fitted(self, area: Area) -> tuple[Area, int]:
        """The area and the index of its palette. A stock sheet is first recoloured to the closest of the palettes."""
        if self._art.is_ours(area):
            area = area.in_likest_palette(self._palettes)
        choices = [choice for choice, palette in enumerate(self._palettes) if area.colours <= set(palette)]
        if not choices:
            palettes = "; ".join(map(area.names, self._palettes))
            area.refuse(f"has {area.names(area.colours)}, but must keep to one of the room's palettes: {palettes}.")
        return area, choices[0]

    def _gives_way(self, sheet: Area, instead: str, *more: Area) -> bool:
        if is_ours := all(map(self._art.is_ours, (sheet, *more))):
            self.notices.append(
                f"with {self._art.portraits[0].path} and the room's colours, our {sheet.path.name} has too many tiles, "
                f"so it is {instead}. Put one drawn for them in the mod."
            )
        return is_ours


def _moved(land: Area, phase: int) -> Area:
    for row, speed in zip(list(land.cells(LAND, TILE)), _SPEEDS, strict=True):
        land = land.with_patch(ImageChops.offset(row.pixels, -speed * phase, 0), 0, row.top - land.top)
    return land


def _keys(films: Iterable[bytes]) -> list[bytes]:
    """Shortens each film that never changes to a single tile, so that it can share a number with an equal tile."""
    return [first if film == (first := film[: len(BLANK)]) * WINDOW_PHASES else film for film in films]


def _still(film: bytes, phase: int) -> Tile:
    return film[phase * len(BLANK) % len(film) :][: len(BLANK)]

"""Pictures with palettes of their own, packed into pages: the room and its faces, banners and large cards."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from durak_nes.errors import FullError, Place
from durak_nes.game.rules import MAX_SEATS
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import Palette
from durak_nes.generate.art.font import COUNTING_GLYPHS
from durak_nes.generate.art.pages import BLANK, PAGE_TILES, Page
from durak_nes.generate.art.runs import in_runs
from durak_nes.generate.art.sheet_list import MOODS
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile, fit_palettes, picture_tiles, tiles_of
from durak_nes.generate.art.tileset import PAPER, TILES
from durak_nes.journey.legs import CAST, CONDUCTOR

# A stored picture is its width, height and page, three palettes, its tiles, and each 16x16 block's palette.
# The last two are run-length encoded, except that a room's tiles are stored as they are.
ROOM_ROWS = 6
PICTURE_PALETTES, PICTURE_TILES = 3, 15
MOST_PAGES = 256
# A modder is told that an ending is too detailed to show the other players only if it is at most this many tiles over.
# An ending that is further over was not drawn with them in mind.
_NEARLY = 32
# The console's colours above this code are its pale ones.
PALE = 0x30
GLAD = MOODS.index("glad")


class Gallery:
    def __init__(self, art: Artwork, ui: Mapping[int, Tile], counts: Mapping[int, Tile], first_page: int) -> None:
        """Every page gets some `ui` tiles, for the rows where pages change. The room's also get the `counts` glyphs."""
        self._art, self._first_page = art, first_page
        needed = range(TILES["felt"], TILES["plate"])
        self._shared = {0: BLANK, **{number: ui[number] for number in needed}}
        self.room_tiles = {**self._shared, **counts}
        # An ending numbers its guests' places, and has no panel.
        places = [COUNTING_GLYPHS.index(str(place)) for place in range(1, MAX_SEATS + 1)]
        kept = 0, *places, TILES["edge"], TILES["edge"] + 1
        self._ending_tiles = {number: self.room_tiles[number] for number in kept}
        self.notices: list[str] = []
        self._drawn: dict[bytes, bytes] = {}
        self.pages = [Page(self.room_tiles, range(PAGE_TILES))]
        self._open_pages: list[Page] = []
        self._furnish_room()

    @property
    def soft_palette(self) -> int:
        """The room's palette in which text is light but not white; or failing that, the table's."""
        return next((at for at, palette in enumerate(self.palettes) if at and palette[PAPER] > PALE), 0)

    def picture(self, area: Area) -> bytes:
        key = area.pixels.tobytes()
        if key not in self._drawn:
            palettes, choices = fit_palettes(list(area.cells(BLOCK, BLOCK)), self._art.palette)
            tiles = tiles_of(area, palettes, choices)
            self._drawn[key] = picture_bytes(area, *self.store(tiles, area.path), palettes, choices)
        return self._drawn[key]

    def ending(self, area: Area, durak: int | None) -> tuple[bytes, bytes, bytes]:
        """An ending's picture at home and on the train, and the characters' glad faces to show with it.

        The faces are a 1 and then their tile numbers in the picture's page. If they can't share its page and palettes,
        they are a single 0.
        """
        guests = [
            tile for who, moods in enumerate(self.faces) for tile in ([BLANK] * 16 if who == durak else moods[GLAD])
        ]
        page, (tiles, choices) = Page(self._ending_tiles, range(PAGE_TILES)), self._in_rooms_palettes(area)
        over = page.shortfall([*tiles, *guests])
        if not tiles or over > 0:
            if 0 < over <= _NEARLY and not self._art.is_ours(area):
                self.notices.append(f"{area.path}: with {over} tiles fewer, it would show the other players too.")
            return self.picture(area), self.picture(area), b"\0"
        home = picture_bytes(area, self.keep(page), page.add(tiles, area.path), self.palettes, choices)
        faces = b"\1" + page.add(guests, area.path)
        # The conductor is never anywhere else.
        aboard = area if durak == CAST.index(CONDUCTOR) else self._art.on_the_train(area)
        tiles, choices = self._in_rooms_palettes(aboard)
        if not tiles or not page.has_room(tiles):
            if not self._art.is_ours(self._art.train_wall):
                self.notices.append(
                    f"{self._art.train_wall.path}: too many tiles or colours to go with {area.path.name}."
                )
            return home, home, faces
        return home, picture_bytes(area, self.keep(page), page.add(tiles, area.path), self.palettes, choices), faces

    def _in_rooms_palettes(self, area: Area) -> tuple[list[Tile], list[int]]:
        """The area's tiles, and each block's palette. There are no tiles if it needs other palettes than the room's."""
        needs = [block.colours for block in area.cells(BLOCK, BLOCK)]
        choices = [next((at for at, palette in enumerate(self.palettes) if need <= set(palette)), -1) for need in needs]
        return [] if -1 in choices else tiles_of(area, self.palettes, choices), choices

    def optional_pictures(self, areas: Sequence[Area], free_pages: int) -> list[bytes | None]:
        """Stores pictures in new pages. A stock one that would need more than `free_pages` of those is left out."""
        self._open_pages, pictures = [], []
        free_pages = min(free_pages, MOST_PAGES - self._first_page - len(self.pages))
        for area in areas:
            tiles = picture_tiles(area, self._art.palette)
            fits = len(self._open_pages) < free_pages or any(page.has_room(tiles) for page in self._open_pages)
            pictures.append(self.picture(area) if fits or not self._art.is_ours(area) else None)
        return pictures

    def keep(self, page: Page) -> int:
        """Adds a page to the gallery, unless it is there already, and gives its number."""
        if page not in self.pages:
            self.pages.append(page)
        if self._first_page + len(self.pages) > MOST_PAGES:
            raise FullError(
                f"the art takes over {MOST_PAGES} pages of tiles. Make it simpler, or have fewer languages."
            )
        return self._first_page + self.pages.index(page)

    def store(self, tiles: Sequence[Tile], place: Place | Path) -> tuple[int, bytes]:
        """Puts the tiles into the first page with room. Gives that page's number, and the tiles' numbers in it."""
        page = next((page for page in self._open_pages if page.has_room(tiles)), None)
        if page is None:
            self._open_pages.append(page := Page(self._shared, range(PAGE_TILES)))
        return self.keep(page), page.add(tiles, place)

    def _furnish_room(self) -> None:
        art, page = self._art, self.pages[0]
        blocks = list(art.room.cells(BLOCK, BLOCK))
        palettes, choices = fit_palettes([*art.portraits, *blocks], art.palette)
        self.portrait_palettes, choices = choices[: len(art.portraits)], choices[len(art.portraits) :]
        self.palettes = palettes
        self.faces = faces = [
            [face.tiles(palettes[choice]) for face in row.cells(32, 32)]
            for row, choice in zip(art.portraits, self.portrait_palettes, strict=True)
        ]
        room = tiles_of(art.room, palettes, choices)
        both = Place.among(art.room.path, *[row.path for row in art.portraits])
        page.add([*room, *[tile for moods in faces for face in moods for tile in face]], both)
        self.room = picture_bytes(art.room, self._first_page, page.add(room, both), palettes, choices)
        self.portraits = [page.add(face, both) for moods in faces for face in moods]


def picture_bytes(area: Area, page: int, tiles: bytes, palettes: Sequence[Palette], choices: Sequence[int]) -> bytes:
    colours = [code for palette in palettes[1:] for code in palette]
    columns, rows = area.pixels.width // TILE, area.pixels.height // TILE
    body = tiles + in_runs(bytes(choices)) if rows == ROOM_ROWS else in_runs(tiles + bytes(choices))
    return bytes([columns, rows, page, *colours]) + body

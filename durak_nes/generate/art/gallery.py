"""Pictures with palettes of their own, packed into pages: the room and its faces, banners and large cards."""

from collections.abc import Mapping, Sequence

from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import Palette
from durak_nes.generate.art.pages import BLANK, PAGE_TILES, Page
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, Tile, fit_palettes
from durak_nes.generate.art.tileset import SLOT_START, UI_START, UI_TILES

# A picture is its width, height and page, three palettes, its tiles, and each 16x16 block's palette.
PICTURE_PALETTES, PICTURE_TILES = 3, 15


class Gallery:
    def __init__(self, art: Artwork, ui: Mapping[int, Tile], counts: Mapping[int, Tile], first_page: int) -> None:
        """The rows where a page starts or ends need its `ui` tiles; the room's last row has the `counts` too."""
        self._art, self._first_page = art, first_page
        needed = range(UI_START, UI_START + UI_TILES["plate"])
        self._shared = {0: BLANK, **{number: ui[number] for number in needed}}
        self._drawn: dict[bytes, bytes] = {}
        self.pages = [Page({**self._shared, **counts}, range(PAGE_TILES))]
        self._furnish_room()

    def picture(self, area: Area) -> bytes:
        key = area.pixels.tobytes()
        if key not in self._drawn:
            palettes, choices = fit_palettes(list(area.cells(BLOCK, BLOCK)), self._art.palette)
            tiles = _tiles(area, palettes, choices)
            self._drawn[key] = _picture(area, *self.store(tiles, area.path), palettes, choices)
        return self._drawn[key]

    def store(self, tiles: Sequence[Tile], place: object) -> tuple[int, bytes]:
        """The page that takes the tiles, and their numbers in it."""
        page = next((page for page in self.pages[1:] if page.has_room(tiles)), None)
        if page is None:
            self.pages.append(page := Page(self._shared, range(PAGE_TILES)))
        return self._first_page + self.pages.index(page), page.add(tiles, place)

    def _furnish_room(self) -> None:
        art, page = self._art, self.pages[0]
        blocks = list(art.room.cells(BLOCK, BLOCK))
        palettes, choices = fit_palettes([*art.portraits, *blocks], art.palette)
        self.portrait_palettes, choices = choices[: len(art.portraits)], choices[len(art.portraits) :]
        faces = [
            [face.tiles(palettes[choice]) for face in row.cells(32, 32)]
            for row, choice in zip(art.portraits, self.portrait_palettes, strict=True)
        ]
        room = _tiles(art.room, palettes, choices)
        both = f"{art.room.path} with {art.portraits[0].path}"
        page.add([*room, *[tile for moods in faces for face in moods for tile in face]], both)
        self.room = _picture(art.room, self._first_page, page.add(room, both), palettes, choices)
        self.portraits = [page.add(face, both) for moods in faces for face in moods]
        self.hand_pages = [Page({}, range(SLOT_START, PAGE_TILES)) for _ in faces]
        self.hand_portraits = []
        for hand_page, moods, row in zip(self.hand_pages, faces, art.portraits, strict=True):
            place = f"{row.path}, the row at y={row.top}"
            hand_page.add([tile for face in moods for tile in face], place)
            self.hand_portraits += [hand_page.add(face, place) for face in moods]


def _tiles(area: Area, palettes: Sequence[Palette], choices: Sequence[int]) -> list[Tile]:
    blocks = [block.tiles(palettes[choice]) for block, choice in zip(area.cells(BLOCK, BLOCK), choices, strict=True)]
    columns, rows = area.pixels.width // TILE, area.pixels.height // TILE
    return [
        blocks[row // 2 * columns // 2 + column // 2][row % 2 * 2 + column % 2]
        for row in range(rows)
        for column in range(columns)
    ]


def _picture(area: Area, page: int, tiles: bytes, palettes: Sequence[Palette], choices: Sequence[int]) -> bytes:
    colours = [code for palette in palettes[1:] for code in palette]
    return bytes([area.pixels.width // TILE, area.pixels.height // TILE, page, *colours, *tiles, *choices])

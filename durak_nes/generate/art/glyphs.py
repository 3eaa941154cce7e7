"""Every glyph that text may use."""

import unicodedata
from pathlib import Path

from durak_nes.errors import DurakError, Place
from durak_nes.files import read_text
from durak_nes.generate.art.font import BUTTON_TILES, NEAREST_SIGNS
from durak_nes.generate.art.pages import BLANK
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.art.sheet_list import form_of
from durak_nes.generate.art.sheets import Area, Tile

FONT_COLUMNS = 16
FONTS = ("font", "letters", "more-letters")


def read_glyphs(reader: SheetReader) -> dict[str, Tile]:
    """The stock glyphs, with a mod's on top. A stock glyph that the mod's font lacks stays, for stock lines to use."""
    own, palette = reader.inputs.own, reader.own_palette
    glyphs: dict[str, Tile] = {}
    modded: dict[str, Tile] = {}
    for name in FONTS:
        size, names = (form_of(name).width, form_of(name).height), f"chr/{name}.txt"
        glyphs |= _named(Area.load(own[f"chr/{name}.png"], *size, palette[0]).tiles(palette), own[names])
        drawn = _named(reader.read(name).tiles(reader.palette), reader.inputs[names])
        if {names, f"chr/{name}.png"} & reader.inputs.modded.keys():
            # The mod's font.png takes priority over its letters.png, which may be only a copy of the stock one.
            modded = drawn | modded
    glyphs |= modded | {" ": BLANK} | dict(zip(BUTTON_TILES, reader.read("buttons").tiles(reader.palette), strict=True))
    return glyphs | {sign: glyphs[like] for sign, like in NEAREST_SIGNS.items() if sign not in glyphs}


def _named(tiles: list[Tile], path: Path) -> dict[str, Tile]:
    glyphs: dict[str, Tile] = {}
    rows = len(tiles) // FONT_COLUMNS
    for row, line in enumerate(unicodedata.normalize("NFC", read_text(path)).rstrip().splitlines()):
        if len(line.rstrip()) > FONT_COLUMNS or row >= rows:
            raise DurakError(f"its sheet has {rows} rows of {FONT_COLUMNS} glyphs.", Place.at_line(path, row + 1))
        glyphs |= dict(zip(line.rstrip(), tiles[row * FONT_COLUMNS :], strict=False))
    return {glyph: tile for glyph, tile in glyphs.items() if tile != BLANK or not glyph.isalpha()}

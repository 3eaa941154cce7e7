"""A language's font: the glyphs that its text uses, numbered as they come."""

import unicodedata
from collections.abc import Mapping

from durak_nes.errors import DurakError
from durak_nes.generate.art.pages import Page
from durak_nes.generate.art.sheets import Tile

FONT_TILES = 96
# Away from the table, a page's last tiles hold no backs or portrait, and the font runs on into them.
SLOT = range(224, 256)
# The cartridge prints these by number, so they lie in the same places in every language.
FIXED_GLYPHS = " ▯☆0123456789ABCDEF►↑↓"
# These come first, and are in the cards' pages too.
COUNTING_GLYPHS = FIXED_GLYPHS[:13]
NAMED_GLYPHS = {"space": " ", "0": "0", "cards": "▯", "out": "☆", "pointer": "►", "up": "↑", "down": "↓"}


class Font:
    def __init__(self, glyphs: Mapping[str, Tile], place: object) -> None:
        self._glyphs = glyphs
        fixed = [self.tile(glyph, place) for glyph in FIXED_GLYPHS]
        self.page = self.table_page = Page(dict(enumerate(fixed)), range(FONT_TILES))
        self._limit = f"{FONT_TILES} different ones in the phrases and the table's messages"

    def leave_table(self) -> None:
        """What is encoded from now on is never printed at the table."""
        self.page = Page(self.table_page.tiles, [*range(FONT_TILES), *SLOT])
        self._limit = f"{FONT_TILES + len(SLOT)} different ones in a language"

    def encode(self, text: str, place: object) -> bytes:
        for glyph in text:
            tile = self.tile(glyph, place)
            if not self.page.has_room([tile]):
                raise DurakError(
                    f"{place}: {glyph!r} is one glyph too many. The limit is {self._limit}. Do without a rare one."
                )
            self.page.add([tile], place)
        return self.page.add([self._glyphs[glyph] for glyph in text], place)

    def tile(self, glyph: str, place: object) -> Tile:
        if glyph not in self._glyphs:
            raise DurakError(
                f"{place}: the font has no {glyph!r} ({unicodedata.name(glyph, 'unnamed').lower()}). "
                "Use another character, or draw it in chr/font.png and name it in chr/font.txt."
            )
        return self._glyphs[glyph]

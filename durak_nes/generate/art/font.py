"""A language's font: the glyphs that its text uses, numbered in the order of their first use."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from durak_nes.errors import DurakError, Place
from durak_nes.generate.art.pages import Page
from durak_nes.generate.art.sheets import Tile

FONT_TILES = 96
# The last tiles of a page, which hold the cards' backs or a portrait
SLOT = range(224, 256)
# On a page with no card backs, the font also has these tiles: first for the menus' glyphs, then for letters of people's
# names. The numbers above them are the control codes of text.
RARE = range(200, 252)
# The cartridge prints these by number, so they lie in the same places in every language.
FIXED_GLYPHS = " ▯☆0123456789ABCDEF►↑↓"
# The glyphs that show a seat's count of cards. They come first, and the cards' pages have them too.
COUNTING_GLYPHS = FIXED_GLYPHS[:13]
NAMED_GLYPHS = {"space": " ", "0": "0", "cards": "▯", "out": "☆", "pointer": "►", "up": "↑", "down": "↓"}

# Each button's picture in buttons.png, as a glyph for each of its tiles
BUTTON_GLYPHS = {"A": "Ⓐ", "B": "Ⓑ", "START": "⑴⑵⑶⑷", "SELECT": "⑸⑹⑺⑻"}
BUTTON_TILES = "".join(BUTTON_GLYPHS.values())
# The buttons' tiles, on the pages that have the RARE ones
BUTTONS_AT = range(RARE.start - len(BUTTON_TILES), RARE.start)

# Punctuation that text editors insert, and the glyph that is printed for each unless a mod draws its own
NEAREST_SIGNS = {
    **dict.fromkeys("‘’‚‛ʻʼ′`´", "'"),
    **dict.fromkeys("“”„‟″", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict(zip("‹›·•×", "<>.*x", strict=True)),
    **dict.fromkeys("\t\xa0\u2002\u2003\u2009\u202f", " "),
}
DRAW_THEM = "Use other characters, or draw them in chr/letters.png and name them in chr/letters.txt."


class GlyphLimitError(DurakError):
    """A language has more different glyphs than its page holds."""


class Font:
    def __init__(self, glyphs: Mapping[str, Tile], place: Place | Path) -> None:
        self._glyphs = glyphs
        fixed = [self.tile(glyph, place) for glyph in FIXED_GLYPHS]
        buttons = dict(enumerate(map(glyphs.__getitem__, BUTTON_TILES), BUTTONS_AT.start))
        self.page = Page(dict(enumerate(fixed)) | buttons, range(FONT_TILES))
        self._numbered: dict[str, int] = {}
        self._limit = f"{FONT_TILES} different ones in the phrases and the table's messages"

    def leave_table(self) -> None:
        """Opens the RARE tiles to the font. Call this once all the text that is printed at the table is encoded."""
        self.page = Page(self.page.tiles, [*range(FONT_TILES), *RARE])
        self._limit = f"{FONT_TILES + len(RARE)} different ones in a language"

    def add_rare_glyphs(self) -> None:
        """Fills the free tiles with unused letters, for people's names. Call this once all the text is encoded."""
        self.page = Page(self.page.tiles, [*range(FONT_TILES), *RARE])
        for glyph, tile in self._glyphs.items():
            if glyph.isalpha() and self.page.has_room([tile]):
                self.page.add([tile], Place(glyph))

    def numbers(self) -> dict[str, int]:
        """The tile number of each glyph in the page. Glyphs that look the same share a number."""
        numbers = {tile: number for number, tile in reversed(self.page.tiles.items())}
        return {
            glyph: numbers[tile]
            for glyph, tile in self._glyphs.items()
            if tile in numbers and glyph not in BUTTON_TILES
        }

    def encode(self, text: str, place: Place | Path) -> bytes:
        for glyph in (glyph for glyph in text if glyph not in self._numbered):
            tile = self.tile(glyph, place)
            if not self.page.has_room([tile]):
                raise GlyphLimitError(
                    f"{glyph!r} is one glyph too many. The limit is {self._limit}. Do without a rare one.", place
                )
            self._numbered[glyph] = self.page.add([tile], place)[0]
        return bytes(map(self._numbered.__getitem__, text))

    def tile(self, glyph: str, place: Place | Path) -> Tile:
        if glyph not in self._glyphs:
            raise DurakError(
                f"the font has no {glyph!r} ({unicodedata.name(glyph, 'unnamed').lower()}). " + DRAW_THEM, place
            )
        return self._glyphs[glyph]

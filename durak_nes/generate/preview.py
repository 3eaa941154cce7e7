"""The cards, and each character's expressions and phrases, drawn as the cartridge will have them."""

from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.cards import RANKS
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.generate.art.sheets import TILE
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.text.catalogue import LANGUAGES, OCCASIONS, PHRASE_WIDTH
from durak_nes.generate.text.language import Language

MARGIN = TILE
COLUMN = (PHRASE_WIDTH + 2) * TILE
PREVIEW_WIDTH = 2 * MARGIN + len(CHARACTERS) * COLUMN
BIG_CARD = 64 + 4, 96 + 4
CARD = 24 + 4, 40 + 4


class Preview:
    def __init__(self, inputs: Inputs) -> None:
        """The inputs must be ones that build."""
        self._art = art = Artwork(inputs)
        self._image = Image.new("L", (PREVIEW_WIDTH, 4096), art.palette[0])
        self._top = MARGIN
        for code in LANGUAGES:
            self._draw_decks(code)
            self._draw_characters(Language(*inputs.layers(f"text/{code}.txt")))

    def image(self) -> Image.Image:
        image = self._image.crop((0, 0, self._image.width, self._top))
        image.putpalette([part for rgb in DISPLAYED for part in rgb])
        return image

    def _draw_decks(self, code: str) -> None:
        left = MARGIN
        for cards, (width, height) in ((self._art.big_cards(code), BIG_CARD), (self._art.cards(code), CARD)):
            for card, area in enumerate(cards):
                self._image.paste(area.pixels, (left + card // 4 * width, self._top + card % 4 * height))
            left += RANKS * width
        self._top += 4 * BIG_CARD[1] + MARGIN

    def _draw_characters(self, language: Language) -> None:
        bottom = 0
        for index, (name, portraits) in enumerate(zip(CHARACTERS, self._art.portraits, strict=True)):
            left = MARGIN + index * COLUMN
            self._image.paste(portraits.pixels, (left, self._top))
            lines = [language.message(name, "name").text]
            for occasion in OCCASIONS:
                lines += ["", *[entry.text for entry in language.phrases(name, occasion)]]
            for row, line in enumerate(lines):
                self._print(line, left, self._top + 36 + row * (TILE + 2))
            bottom = max(bottom, self._top + 36 + len(lines) * (TILE + 2))
        self._top = bottom + MARGIN

    def _print(self, text: str, left: int, top: int) -> None:
        colours = bytes(self._art.palette).ljust(256, b"\0")
        for column, glyph in enumerate(text):
            tile = Image.frombytes("L", (TILE, TILE), self._art.glyphs[glyph].translate(colours))
            self._image.paste(tile, (left + column * TILE, top))

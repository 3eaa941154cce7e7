"""Every sheet, and each character's phrases, drawn as the cartridge will have them."""

from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import CLEAR, DISPLAYED
from durak_nes.generate.art.sheets import TILE
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.text.catalogue import OCCASIONS, PHRASE_WIDTH
from durak_nes.generate.text.language import Language
from durak_nes.generate.text.layering import fitted_language
from durak_nes.journey.legs import JOURNEY_NAME, Journey

MARGIN = TILE
COLUMN = (PHRASE_WIDTH + 2) * TILE
PREVIEW_WIDTH = 2 * MARGIN + len(CHARACTERS) * COLUMN
# The colour shown in place of transparent pixels
GROUND = 0x00


class Preview:
    def __init__(self, inputs: Inputs) -> None:
        """Draws the preview. The inputs must already have built without a fault."""
        self._art = art = Artwork(inputs)
        self._image = Image.new("L", (PREVIEW_WIDTH, 8192), art.palette[0])
        self._top = MARGIN
        for code in inputs.settings.languages:
            art.title(code)
            art.big_cards(code)
            art.cards(code)
        for leg in Journey(inputs[JOURNEY_NAME]).legs:
            art.station(leg.name)
        self._draw_sheets()
        for code in inputs.settings.languages:
            self._draw_characters(fitted_language(inputs, code, self._art.glyphs)[0])

    def image(self) -> Image.Image:
        image = self._image.crop((0, 0, self._image.width, self._top))
        image.putpalette([part for rgb in DISPLAYED for part in rgb])
        return image

    def _draw_sheets(self) -> None:
        """Draws the sheets in rows, tallest first, each under its name."""
        left = height = 0
        for name, sheet in sorted(self._art.sheets.items(), key=lambda pair: (-pair[1].pixels.height, pair[0])):
            width = max(sheet.pixels.width, len(name) * TILE) + MARGIN
            if left + width > PREVIEW_WIDTH - MARGIN:
                self._top, left, height = self._top + height, 0, 0
            self._print(name, MARGIN + left, self._top)
            self._image.paste(sheet.recoloured([CLEAR], [GROUND]).pixels, (MARGIN + left, self._top + TILE + 2))
            left, height = left + width, max(height, sheet.pixels.height + TILE + 2 + MARGIN)
        self._top += height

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

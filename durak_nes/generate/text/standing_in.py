"""Which of our lines stand in for those that a mod's language leaves out."""

from collections.abc import Mapping

from durak_nes.errors import DurakError
from durak_nes.generate.art.font import FONT_TILES, Font, GlyphLimitError
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.text import typesetting
from durak_nes.generate.text.catalogue import TABLE_MESSAGES
from durak_nes.generate.text.language import Language


def completed(inputs: Inputs, code: str, glyphs: Mapping[str, Tile]) -> Language:
    name, layers = f"text/{code}.txt", inputs.text_layers(code)
    language = Language(*layers)
    if name not in inputs.changed or _fits(language, glyphs):
        return language
    if code != "en" and name in inputs.own and language.alphabet not in (None, Language(inputs.own[name]).alphabet):
        # The first release had no other place for a new language than over its Russian.
        language = Language(*[path for path in layers if path != inputs.own[name]])
    if not _fits(language, glyphs):
        language.capitalise_stand_ins()
        language.notices.append(f"{language.path}: the lines that it leaves out are in capitals, to save glyphs.")
    if not _fits(language, glyphs):
        raise DurakError(
            f"{language.path}: with our lines for those that it leaves out, the phrases and the table's messages have "
            f"too many different glyphs. The limit is {FONT_TILES}: translate more of them, or do without rare signs."
        )
    return language


def _fits(language: Language, glyphs: Mapping[str, Tile]) -> bool:
    font = Font(glyphs, language.path)
    try:
        typesetting.phrases(language, font)
        typesetting.messages(language, font, TABLE_MESSAGES)
    except GlyphLimitError:
        return False
    return True

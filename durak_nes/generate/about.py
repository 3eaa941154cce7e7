"""The art and text that the web page needs. They are cached with the build, so a page needs no second build."""

import base64
from typing import Any, Final

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.rules import OPTIONS
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.generate.art.sheets import Area
from durak_nes.generate.screen_tables import Screens
from durak_nes.generate.settings import ModSettings
from durak_nes.generate.text.catalogue import MESSAGES, OCCASIONS
from durak_nes.generate.text.language import web_keys
from durak_nes.journey.legs import CAST
from durak_nes.pictures import png_bytes

# The sections of the cartridge's messages that the page shows in its lobby, or reads aloud
_SECTIONS: Final = {
    *(*CHARACTERS, *OPTIONS, "label", "match", "next_leader", "preset", "kind", "rank", "browse"),
    *("log", "news", "over", "table", "way"),
}


def about(screens: Screens, settings: ModSettings) -> dict[str, Any]:
    portraits = screens.art.portraits
    return {
        "title": settings.title,
        "firstProfile": settings.first_profile.hex(),
        "languages": {code: _language(screens, code) for code in settings.languages},
        "faces": {name: _data_url(row.part(0, 0, 32, 32)) for name, row in zip(CHARACTERS, portraits, strict=True)},
        "banner": _data_url(screens.art.title(settings.languages[0])),
    }


def _data_url(area: Area) -> str:
    picture = area.pixels.copy()
    picture.putpalette([part for rgb in DISPLAYED for part in rgb])
    return f"data:image/png;base64,{base64.b64encode(png_bytes(picture)).decode()}"


def _language(screens: Screens, code: str) -> dict[str, Any]:
    language, font = screens.lettering(code)
    glyphs: dict[int, str] = {}
    for glyph, number in font.numbers().items():
        glyphs[number] = glyphs.get(number, "") + glyph
    keys = *[key for key in MESSAGES if key[0] in _SECTIONS], *web_keys()
    return {
        "name": language.name.text,
        "glyphs": glyphs,
        "texts": {".".join(key): language.message(*key).text for key in keys},
        "genders": {name: language.gender(name) for name in CAST},
        "phrases": {
            name: [[entry.text for entry in language.phrases(name, occasion)] for occasion in OCCASIONS]
            for name in CHARACTERS
        },
    }

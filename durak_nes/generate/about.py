"""The art and text that the web page needs. They are cached with the build, so a page needs no second build."""

import base64
import io
from typing import Any, Final

from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.rules import OPTIONS
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.generate.screen_tables import Screens
from durak_nes.generate.settings import ModSettings
from durak_nes.generate.text.catalogue import MESSAGES, OCCASIONS

_SECTIONS: Final = {*CHARACTERS, *OPTIONS, "label", "match", "next_leader", "preset", "kind", "rank", "browse"}


def about(screens: Screens, settings: ModSettings) -> dict[str, Any]:
    return {
        "title": settings.title,
        "languages": {code: _language(screens, code) for code in settings.languages},
        "faces": {name: f"data:image/png;base64,{_face(screens.art, name)}" for name in CHARACTERS},
    }


def _face(art: Artwork, character: str) -> str:
    picture: Image.Image = art.portraits[CHARACTERS.index(character)].pixels.crop((0, 0, 32, 32))
    picture.putpalette([part for rgb in DISPLAYED for part in rgb])
    picture.save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def _language(screens: Screens, code: str) -> dict[str, Any]:
    language, font = screens.lettering(code)
    glyphs: dict[int, str] = {}
    for glyph, number in font.numbers().items():
        glyphs[number] = glyphs.get(number, "") + glyph
    return {
        "name": language.name.text,
        "glyphs": glyphs,
        "texts": {".".join(key): language.message(*key).text for key in MESSAGES if key[0] in _SECTIONS},
        "phrases": {
            name: [[entry.text for entry in language.phrases(name, occasion)] for occasion in OCCASIONS]
            for name in CHARACTERS
        },
    }

"""The player's manual: some of the cartridge's own Rules, in its first language, with its own screens."""

import re
from html import escape
from itertools import groupby
from typing import Final

from durak_nes.generate.text.language import Language, plain_text
from durak_nes.sections import Entry

# Each topic, and the screen that goes with it
_CHAPTERS: Final = {
    "about": "title",
    "bout": "table",
    "draw": "game-over",
    "controls": "hint",
    "strategy": "lesson",
    "pastimes": "map",
}
PICTURES: Final = tuple(_CHAPTERS.values())
_STYLE: Final = """body { max-width: 40em; margin: auto; padding: 1em; font: 18px/1.5 Georgia, serif }
body { color: #222; background: #fdf8ee }
h1, h2 { color: #a31c16 }
img { width: 512px; max-width: 100%; image-rendering: pixelated }
th { padding-right: 1em; text-align: right }
.cards { font-size: 1.3em; white-space: pre-wrap }"""


def manual(title: str, code: str, language: Language) -> str:
    parts = [
        f'<!DOCTYPE html>\n<html lang="{escape(code)}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>\n{_STYLE}\n</style>\n<h1>{escape(title)}</h1>",
    ]
    for topic, picture in _CHAPTERS.items():
        heading, *entries = (entry._replace(text=plain_text(entry)) for entry in language.page(topic))
        parts += [f"<h2>{escape(heading.text)}</h2>", f'<img src="pictures/{picture}.png" alt="">']
        for key, run in groupby((entry for entry in entries if entry.text), lambda entry: entry.key):
            lines = "\n".join(map(_line, run))
            parts.append(f"<table>\n{lines}\n</table>" if key == "row" else lines)
    return "\n".join([*parts, "</html>\n"])


def _line(entry: Entry) -> str:
    if entry.key == "row":
        keys, _, meaning = entry.text.partition("|")
        return f"<tr><th>{escape(keys.strip())}</th><td>{escape(meaning.strip())}</td></tr>"
    if entry.key == "cards":
        text = re.sub(r"(?<=[0-9JQKA])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], entry.text)
        return f'<p class="cards">{escape(text)}</p>'
    return f"<p>{escape(entry.text)}</p>"

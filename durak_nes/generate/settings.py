"""mod.txt: a mod's title, and which languages its cartridge has."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from durak_nes.errors import DurakError, brief
from durak_nes.sections import read_sections

SETTINGS_NAME: Final = "mod.txt"
# Among a build's files, what the web page needs to know of them
ABOUT_NAME: Final = "about.json"
# A save holds its language as an index into the cartridge's.
LANGUAGES: Final = ("en", "ru", "uk", "pl")
MOST_LANGUAGES: Final = 5
MOST_TITLE: Final = 60


class Settings(NamedTuple):
    # Empty for the game's own name
    title: str
    languages: tuple[str, ...]

    @classmethod
    def read(cls, path: Path, available: Sequence[str]) -> "Settings":
        title, languages = "", tuple(available)
        for section, entry in read_sections(path):
            if section != "mod" or entry.key not in cls._fields:
                raise DurakError(f"{entry.place}: unknown key {brief(entry.key)}. Under [mod], use title or languages.")
            if entry.key == "title" and len(title := entry.text) > MOST_TITLE:
                raise DurakError(f"{entry.place}: the title has {len(title)} characters. The limit is {MOST_TITLE}.")
            if entry.key == "languages" and entry.text:
                languages = tuple(dict.fromkeys(entry.text.lower().replace(",", " ").split())) or languages
                for code in (code for code in languages if code not in available):
                    raise DurakError(f"{entry.place}: there is no text/{code}.txt. Use some of: {' '.join(available)}.")
        if len(languages) > MOST_LANGUAGES:
            raise DurakError(
                f"the mod makes {len(languages)} languages, and the limit is {MOST_LANGUAGES}. "
                f"Choose among them in its {SETTINGS_NAME}: under [mod], languages = {' '.join(languages[-2:])}"
            )
        return cls(title, languages)

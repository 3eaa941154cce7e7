"""Files of `key = text` lines under `[section]` headings: a language, a journey, or mod.txt."""

import unicodedata
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from durak_nes.errors import DurakError, Faults, Place, brief
from durak_nes.files import numbered_lines


class Entry(NamedTuple):
    key: str
    text: str
    place: Place


def read_sections(path: Path, faults: Faults | None = None) -> Iterator[tuple[str, Entry]]:
    """Yields each entry with its section's name. With `faults`, a bad line is noted there and skipped, not raised."""
    section = ""
    for place, line in numbered_lines(path):
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip().lower()
            continue
        key, equals, text = unicodedata.normalize("NFC", line).partition("=")
        if equals:
            yield section, Entry(key.strip().lower(), text.strip(), place)
            continue
        with faults.noting() if faults else nullcontext():
            raise DurakError(f"expected [section] or key = text, not {brief(line)}.", place)

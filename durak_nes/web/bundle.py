"""The page's modules as one script, so that the page is one file and works from a disk.

Each module becomes a function that runs once, after those that it imports. Only two forms are understood, and any other
is refused: `import { a, b } from "./path.js";`, and `export` before a const, a function or a class.
"""

import json
import posixpath
import re
from pathlib import Path
from typing import Final

from durak_nes.errors import DurakError
from durak_nes.files import read_text

_IMPORT: Final = re.compile(r'^import (\{[\w,\s]+\}) from "(\.[\w./]+)";$', re.MULTILINE)
_EXPORT: Final = re.compile(r"^export ((?:const|(?:async )?function|class) (\w+))", re.MULTILINE)


def bundle(folder: Path, entry: str) -> str:
    """Gives a JavaScript expression that runs the modules. Its value maps each module's path to its exports."""
    linked: dict[str, str] = {}

    def link(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise DurakError(f"the modules import each other in a circle: {', '.join(importers)}.", folder / name)
        if name in linked:
            return

        def imported(found: re.Match[str]) -> str:
            link(other := posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2])), (*importers, name))
            return f"const {found[1]} = modules[{json.dumps(other)}];"

        source = _IMPORT.sub(imported, read_text(folder / name))
        exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
        source = _EXPORT.sub(r"\1", source)
        if other_form := re.search(r"^(?:import|export)\b.*", source, re.MULTILINE):
            raise DurakError(f"the page's bundler doesn't know this form: {other_form[0]}", folder / name)
        linked[name] = f"modules[{json.dumps(name)}] = (() => {{\n{source}\nreturn {{ {exports} }};\n}})();\n"

    link(entry, ())
    return f'(() => {{\n"use strict";\nconst modules = {{}};\n{"".join(linked.values())}return modules;\n}})()'

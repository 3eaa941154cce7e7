"""Editing a user's weights file, keeping its comments and its layout."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from durak_nes.ai.weights import Weights, leaves
from durak_nes.files import read_text, write_text


def edit(path: Path, changes: Mapping[str, int | None]) -> None:
    """Set weights by their full lower-case names; None removes an override."""
    original = read_text(path) if path.exists() else ""
    wanted = {**Weights.parse(original, path).overrides, **changes}
    text = original.replace("\r\n", "\n")
    for name, value in changes.items():
        text = _changed(text, name, value)
    if Weights.parse(text, path).overrides != {name: value for name, value in wanted.items() if value is not None}:
        raise RuntimeError(f"editing {path} would have changed other weights")
    if text != original:
        write_text(path, text.replace("\n", "\r\n") if "\r\n" in original else text)


def _changed(text: str, name: str, value: int | None) -> str:
    document = tomlkit.parse(text)
    keys = next((keys for keys, _ in leaves(document) if ".".join(keys).lower() == name), None)
    if keys is None:
        return text if value is None else _added(text, name, value)
    table: Any = document
    for key in keys[:-1]:
        table = table[key]
    if value is not None:
        table[keys[-1]] = value
        return tomlkit.dumps(document)
    # When a weight's line is removed, the comment on that line is kept.
    comment = table[keys[-1]].trivia.comment
    del table[keys[-1]]
    text = tomlkit.dumps(document)
    return f"{text.rstrip()}\n{comment}\n".lstrip() if comment else text


def _added(text: str, name: str, value: int) -> str:
    """A top-level key, which must come before the first table. It is quoted where tables could clash with it."""
    lines = text.splitlines()
    if any("{" in line or line.lstrip().startswith("[") for line in lines if not line.lstrip().startswith("#")):
        return f'"{name}" = {value}\n{text}'
    return "\n".join([*lines, f"{name} = {value}", ""])

"""The named weights of Easy, Normal and the characters: their defaults, and a user's overrides."""

import difflib
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, NamedTuple

from durak_nes.errors import DurakError, brief
from durak_nes.files import DATA, read_text

CHARACTERS: Final = ("sasha", "nina", "oleg", "masha", "boris", "vera")
# Who can have weights, in the order of the ROM's tables. A character is Normal with a style.
PROFILES: Final = ("easy", "normal", *CHARACTERS)

Profile = dict[str, int]


class Weight(NamedTuple):
    normal: int
    easy: int
    help: str
    max: int = 255


WEIGHTS: Final = {
    f"{group}.{name}": Weight(**fields)
    for group, weights in tomllib.loads(read_text(DATA / "weights.toml")).items()
    for name, fields in weights.items()
}


def split_name(text: str) -> tuple[str, str]:
    """A full name, such as normal.lead.trump, as its profile and its weight."""
    profile, _, name = text.lower().partition(".")
    if profile not in PROFILES or name not in WEIGHTS:
        full_names = [f"{profile}.{name}" for profile in PROFILES for name in WEIGHTS]
        close = difflib.get_close_matches(f"normal.{text}" if text in WEIGHTS else text.lower()[:80], full_names, 1)
        hint = f"Did you mean {close[0]}? " if close else ""
        raise DurakError(f"unknown weight {brief(text)}. {hint}`durak-nes weights show` lists them.")
    return profile, name


def check_value(full_name: str, value: object) -> int:
    most = WEIGHTS[split_name(full_name)[1]].max
    if type(value) is not int or not 0 <= value <= most:
        quotes = ", without quotes" if isinstance(value, str) and value.isdigit() else ""
        raise DurakError(f"{full_name} can't be {brief(value)}. Use a whole number from 0 to {most}{quotes}.")
    return value


def leaves(table: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    """Every value of a TOML document with its keys, however they are nested or dotted."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


STYLES: Final[dict[str, dict[str, Any]]] = {
    who: {".".join(keys): value for keys, value in leaves(style)}
    for who, style in tomllib.loads(read_text(DATA / "styles.toml")).items()
}


def default_of(who: str, name: str) -> int:
    """The value as shipped."""
    weight = WEIGHTS[name]
    return weight.easy if who == "easy" else int(STYLES.get(who, {}).get(name, weight.normal))


_DEFAULTS: Final = {who: {name: default_of(who, name) for name in WEIGHTS} for who in PROFILES}


class Traced(NamedTuple):
    value: int
    # Where the value comes from, in words for `weights show`
    source: str


@dataclass(frozen=True)
class Weights:
    overrides: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def load(cls, path: Path) -> "Weights":
        return cls.parse(read_text(path), path)

    @classmethod
    def parse(cls, text: str, path: Path) -> "Weights":
        try:
            entries = list(leaves(tomllib.loads(text)))
        except (ValueError, RecursionError) as error:
            raise DurakError(f"{path}: not valid TOML: {error}. Mend that line, or delete the file.") from None
        overrides: dict[str, int] = {}
        for keys, value in entries:
            try:
                name = ".".join(split_name(".".join(keys)))
                if name in overrides:
                    raise DurakError(f"{name} is set twice. Remove one.")
                overrides[name] = check_value(name, value)
            except DurakError as error:
                raise DurakError(f"{path}: {error}") from None
        return cls(overrides)

    def profile(self, who: str) -> Profile:
        return {name: self.trace(who, name).value for name in WEIGHTS} if self.overrides else dict(_DEFAULTS[who])

    def trace(self, who: str, name: str) -> Traced:
        """A change to Normal moves each character's weight by the same amount, so the characters keep their styles."""
        default = default_of(who, name)
        if (own := self.overrides.get(f"{who}.{name}")) is not None:
            return Traced(own, "your file")
        if who not in CHARACTERS:
            return Traced(default, "default")
        basis, normal = "style" if name in STYLES[who] else "normal", WEIGHTS[name].normal
        if not (change := self.overrides.get(f"normal.{name}", normal) - normal):
            return Traced(default, basis)
        value = min(max(default + change, 0), WEIGHTS[name].max)
        limit = "" if value == default + change else ", at its limit"
        return Traced(value, f"{basis}, {change:+} from your normal{limit}")

    def __bytes__(self) -> bytes:
        return bytes(value for who in PROFILES for value in self.profile(who).values())

    @classmethod
    def from_bytes(cls, table: bytes) -> "Weights":
        return cls(dict(zip((f"{who}.{name}" for who in PROFILES for name in WEIGHTS), table, strict=True)))

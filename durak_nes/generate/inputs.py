"""The files that a build reads, with a mod's in place of our own."""

import difflib
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from durak_nes.ai.network import DEFAULT_TABLES, TABLES_NAME
from durak_nes.ai.weights import CHARACTERS
from durak_nes.commands import quoted
from durak_nes.errors import DurakError
from durak_nes.files import CHR, DATA, MEGABYTE, read_bytes
from durak_nes.generate.settings import LANGUAGES, MOD_FORMAT, SETTINGS_NAME, ModSettings
from durak_nes.journey.legs import JOURNEY_NAME
from durak_nes.school.puzzles import PUZZLES_NAME

MOD_FOLDERS = {"chr": CHR, "text": DATA / "text", "music": DATA / "music"}
_SUFFIXES = (".png", ".txt")
LANGUAGE_CODE = "[a-z]{2,3}(?:-[a-z]{2,4})?"
WEIGHTS_NAME = "weights.toml"
# The files that a mod may add, although the stock game has none of that name
_ADDED = re.compile(
    rf"text/(?P<language>{LANGUAGE_CODE})\.txt|chr/(title|ranks|big-ranks)-{LANGUAGE_CODE}\.png"
    rf"|chr/portrait-({'|'.join(CHARACTERS)})\.png|chr/station-[\w-]+\.png|music/table[5-8]\.txt|weights\.toml"
)
# Editors' own files and backups, which nobody expects in the cartridge
_LEFT_ALONE = (".ase", ".aseprite", ".xcf", ".psd", ".kra", ".gpl", ".md", ".bak", ".orig", ".swp", "~")


def own_files() -> dict[str, Path]:
    """The stock files, by the names that they would have within a mod, such as chr/cards.png."""
    return {name: DATA / name for name in (SETTINGS_NAME, JOURNEY_NAME, PUZZLES_NAME)} | {
        f"{folder}/{path.name}": path
        for folder, source in MOD_FOLDERS.items()
        for path in sorted(source.iterdir())
        if path.suffix in _SUFFIXES
    }


@dataclass(frozen=True)
class Inputs:
    own: dict[str, Path]
    modded: dict[str, Path]
    # What the user should know about the mod's files
    notices: tuple[str, ...] = ()

    @classmethod
    def find(cls, mod: Path | None = None, tables: Path | None = None) -> "Inputs":
        own = {**own_files(), TABLES_NAME: DEFAULT_TABLES}
        found = list(_mod_files(mod)) if mod else []
        modded = _well_placed(found, own)
        notices = []
        for name, path in found:
            if name in own or name in modded:
                continue
            sheet = name.removesuffix(".bmp") + ".png"
            if (sheet in own or _ADDED.fullmatch(sheet)) and _is_open(sheet, modded, own):
                modded[sheet] = path
                continue
            meant = _plainly_meant(name, own)
            if meant and _is_open(meant, modded, own):
                modded[meant] = path
                notices.append(f"{path} is used as {meant}. Move it there.")
            elif meant:
                notices.append(f"{path} is not used, since {modded[meant]} is.")
            elif not name.endswith(_LEFT_ALONE) and not name.startswith(("readme", "licen")):
                notices.append(f"{path} is not used. {_advice(name, path, own)}".rstrip())
        return cls(own, modded | ({TABLES_NAME: tables} if tables else {}), tuple(notices))

    def __getitem__(self, name: str) -> Path:
        return self.modded.get(name) or self.own[name]

    def __contains__(self, name: str) -> bool:
        return name in self.own or name in self.modded

    @cached_property
    def changed(self) -> dict[str, Path]:
        """The mod's files, leaving out any that is an unchanged copy of the stock one."""
        own = self.own
        return {name: path for name, path in self.modded.items() if name not in own or not _is_copy(path, own[name])}

    @cached_property
    def settings(self) -> ModSettings:
        added = [found["language"] for name in self.modded if (found := _ADDED.fullmatch(name)) and found["language"]]
        sheets = [name[4:-4] for name in self.modded if name.startswith("chr/") and name.endswith(".png")]
        return ModSettings.read(self[SETTINGS_NAME], [*dict.fromkeys([*LANGUAGES, *sorted(added)])], sheets)

    @property
    def is_older(self) -> bool:
        """Whether the mod is in an older format, and so must be migrated before it is built."""
        return bool(self.modded) and (SETTINGS_NAME not in self.modded or self.settings.format < MOD_FORMAT)

    def layers(self, name: str) -> list[Path]:
        """Our own file, then the mod's if it has one."""
        return [files[name] for files in (self.own, self.modded) if name in files]

    @property
    def every_file(self) -> list[Path]:
        return [path for name in self.own | self.modded for path in self.layers(name)]


def _mod_files(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Yields each file's lower-case name within the mod, with pt_BR as pt-br, and its path.

    It skips hidden files, and folders more than two levels deep.
    """
    for path in sorted(folder.iterdir()):
        name = prefix + re.sub(
            r"^((?:title-|ranks-|big-ranks-)?[a-z]{2,3})_(?=[a-z]{2,4}\.)", r"\1-", path.name.lower()
        )
        if path.name.startswith((".", "__")):
            continue
        if not path.is_dir():
            yield name, path
        elif name.count("/") < 2:
            yield from _mod_files(path, f"{name}/")


def _well_placed(found: list[tuple[str, Path]], own: Collection[str]) -> dict[str, Path]:
    placed: dict[str, Path] = {}
    for name, path in found:
        if name in placed:
            raise DurakError(f"{placed[name]} has the same name but for its letter case. Remove one.", path)
        if name in own or _ADDED.fullmatch(name):
            placed[name] = path
        elif name.rpartition("/")[0] in MOD_FOLDERS and name.endswith(_SUFFIXES):
            raise DurakError(
                "the cartridge has no file of this name. "
                "Give it a name that docs/modding.md lists, or move it out of that folder.",
                path,
            )
    return placed


def _plainly_meant(name: str, own: Collection[str]) -> str | None:
    """The stock file that a misplaced file was meant to replace, or None.

    It forgives only the wrong choice among the usual folders, or a wrong final s, as in texts/ or hard.table.
    """
    folder, _, base = name.rpartition("/")
    if folder.removesuffix("s") not in ("", *MOD_FOLDERS):
        return None
    return next((known for known in own if known.rpartition("/")[2] in (base, f"{base}s")), None)


def _advice(name: str, path: Path, own: Collection[str]) -> str:
    stem, suffix = path.stem.lower(), path.suffix.lower()
    if suffix in (".mid", ".midi"):
        score = stem if f"music/{stem}.txt" in own else "title"
        return f"To make a score of it: durak-nes mod tune {score} {quoted(path)}"
    if suffix in (".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff"):
        is_sheets = stem.startswith(("portrait-", "ending-", "title", "station-"))
        return f"To make a sheet of it: durak-nes mod picture {stem if is_sheets else 'SHEET'} {quoted(path)}"
    close = difflib.get_close_matches(name, own, 1)
    return f"Did you mean {close[0]}?" if close else ""


def _is_open(name: str, modded: dict[str, Path], own: dict[str, Path]) -> bool:
    """Whether the mod has nothing of its own under this name."""
    return name not in modded or (name in own and _is_copy(modded[name], own[name]))


def _is_copy(path: Path, ours: Path) -> bool:
    return path.stat().st_size < MEGABYTE and read_bytes(path) == read_bytes(ours)

"""The files that a build reads, with a mod's in place of our own."""

from dataclasses import dataclass
from pathlib import Path

from durak_nes.ai.network import DEFAULT_TABLES, TABLES_NAME
from durak_nes.errors import DurakError
from durak_nes.files import CHR, DATA

MOD_FOLDERS = {"chr": CHR, "text": DATA / "text", "music": DATA / "music"}
_SUFFIXES = (".png", ".txt")


def own_files() -> dict[str, Path]:
    """By their names within a mod, such as chr/cards.png."""
    return {
        f"{folder}/{path.name}": path
        for folder, source in MOD_FOLDERS.items()
        for path in sorted(source.iterdir())
        if path.suffix in _SUFFIXES
    }


@dataclass(frozen=True)
class Inputs:
    files: dict[str, Path]
    replaced: tuple[Path, ...]

    @classmethod
    def find(cls, mod: Path | None = None, tables: Path | None = None) -> "Inputs":
        own = {**own_files(), TABLES_NAME: DEFAULT_TABLES}
        replaced: dict[str, Path] = {}
        for name, path in _mod_files(mod) if mod else ():
            if name in replaced:
                raise DurakError(f"{path}: {replaced[name]} has the same name but for its letter case. Remove one.")
            if name not in own:
                raise DurakError(
                    f"{path}: the cartridge has no file of this name. "
                    "Give it a name that `durak-nes mod init` uses, or move it out of that folder."
                )
            replaced[name] = path
        if tables:
            replaced[TABLES_NAME] = tables
        return cls(own | replaced, tuple(replaced.values()))

    def __getitem__(self, name: str) -> Path:
        return self.files[name]


def _mod_files(mod: Path) -> list[tuple[str, Path]]:
    """Editors' project files, backups and hidden files are left alone."""
    found = []
    for entry in sorted(mod.iterdir()):
        name = entry.name.lower()
        if name == TABLES_NAME:
            found.append((name, entry))
        elif name in MOD_FOLDERS:
            found += [
                (f"{name}/{path.name.lower()}", path)
                for path in sorted(entry.iterdir())
                if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")
            ]
    return found

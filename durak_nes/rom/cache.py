"""Folders of assembled objects, each under a hash of what it was made from."""

import hashlib
import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

CACHE = Path("build/cache")
KEPT_BUILDS = 6
_MANIFEST = "manifest.json"
# Only this much of a file is hashed. The build refuses any input this long, so the rest can't matter.
_HASHED_BYTES = 17 << 20


def key_of(salt: str, paths: Sequence[Path]) -> str:
    digest = hashlib.sha256(os.fsencode(salt))
    for path in paths:
        with path.open("rb") as file:
            digest.update(os.fsencode(path) + hashlib.sha256(file.read(_HASHED_BYTES)).digest())
    return digest.hexdigest()[:20]


def stamps(paths: Sequence[Path | str]) -> list[tuple[int, ...]]:
    """Each file's times, inode and size. They change whenever it is saved, even if its contents are put back."""
    return [(stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino, stat.st_size) for stat in map(os.stat, paths)]


def seal(folder: Path, notices: Sequence[str]) -> None:
    (folder / _MANIFEST).write_text(json.dumps({"files": _hashes(folder), "notices": notices}), "ascii")


def notices_if_whole(folder: Path) -> list[str] | None:
    """The notices from the build of this folder, or None if any of its files is missing or changed."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["files"] == _hashes(folder):
            os.utime(folder)
            return list(manifest["notices"])
    return None


def store(made: Path, folder: Path) -> None:
    if notices_if_whole(folder) is None:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # another build may have got there first
            made.rename(folder)
    for old in sorted(folder.parent.glob("[!.]*"), key=os.path.getmtime)[:-KEPT_BUILDS]:
        shutil.rmtree(old, ignore_errors=True)


def _hashes(folder: Path) -> dict[str, str]:
    paths = (path for path in folder.iterdir() if path.name != _MANIFEST)
    return {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in paths}

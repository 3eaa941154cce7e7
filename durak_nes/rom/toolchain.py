"""Finding cc65 and Nestopia's core, and unpacking Debian's packages of them, without root, where they are missing."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from durak_nes.errors import DurakError

Found = TypeVar("Found")

_INSTALL_CC65 = {
    "darwin": "Run `brew install cc65`.",
    "win32": "Unpack the Windows snapshot from https://cc65.github.io and set CC65_HOME to its folder.",
}
_CORE_FOLDERS = ("usr/lib/*/libretro", "usr/lib*/libretro")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "durak-nes"


def find_cc65() -> Path | None:
    """The folder that holds ca65 and ld65."""
    folders = [Path(folder) for folder in os.get_exec_path()]
    if home := os.environ.get("CC65_HOME"):
        folders += [Path(home) / "bin", Path(home)]
    folders.append(cache_folder() / "cc65/usr/bin")
    for folder in folders:
        if all(shutil.which(tool, path=folder) for tool in ("ca65", "ld65")):
            return folder.absolute()
    return None


def find_core() -> Path | None:
    if named := os.environ.get("NESTOPIA_CORE"):
        return Path(named) if Path(named).is_file() else None
    roots = (Path("/"), cache_folder() / "libretro-nestopia")
    cores = (core for root in roots for folder in _CORE_FOLDERS for core in root.glob(f"{folder}/nestopia_libretro.so"))
    return next(cores, None)


def need_cc65() -> Path:
    cure = _INSTALL_CC65.get(sys.platform, "Install your system's cc65 package, such as by `sudo apt install cc65`.")
    return _need(find_cc65, "cc65", f"cc65 (ca65 and ld65) is not on PATH or under CC65_HOME. {cure}")


def need_core() -> Path:
    cure = "Install libretro-nestopia, or set NESTOPIA_CORE to RetroArch's nestopia_libretro library."
    return _need(find_core, "libretro-nestopia", f"Nestopia's libretro core was not found. {cure}")


def run_cc65(folder: Path, tool: str, *arguments: object, cwd: Path) -> None:
    """Runs a cc65 tool. Version 2.19 can't turn warnings into errors, so any output at all counts as a failure."""
    done = subprocess.run([folder / tool, *map(str, arguments)], cwd=cwd, capture_output=True, check=False)
    if done.returncode or done.stdout or done.stderr:
        raise DurakError(f"{tool} failed:\n{(done.stdout + done.stderr).decode(errors='replace').strip()}")


def _need(find: Callable[[], Found | None], package: str, message: str) -> Found:
    found = find()
    if found is None and shutil.which("apt-get") and shutil.which("dpkg") and not (cache_folder() / package).exists():
        print(f"Unpacking {package} into {cache_folder()}", file=sys.stderr)
        try:
            _unpack(package)
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise DurakError(f"{message} Fetching it failed: {cause}") from None
        found = find()
    if found is None:
        raise DurakError(message)
    return found


def _unpack(package: str) -> None:
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_folder()) as name:
        work = Path(name)
        for folder in ("lists/partial", "cache/archives/partial"):
            (work / folder).mkdir(parents=True)
        apt = ["apt-get", "-qq", f"-oDir::State::Lists={work}/lists", f"-oDir::Cache={work}/cache"]
        # One unreachable source fails the update, though Debian's own may have answered.
        subprocess.run([*apt, "update"], capture_output=True, check=False)
        subprocess.run([*apt, "download", package], cwd=work, capture_output=True, check=True)
        subprocess.run(["dpkg", "-x", next(work.glob("*.deb")), work / "root"], capture_output=True, check=True)
        with suppress(OSError):  # another build may have got there first
            (work / "root").rename(cache_folder() / package)

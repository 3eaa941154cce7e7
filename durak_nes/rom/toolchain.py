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

_GETTING_CC65 = {
    "darwin": "brew install cc65",
    "win32": "unpack the Windows snapshot from https://cc65.github.io into C:\\cc65, or set CC65_HOME to its folder",
}
_IN_RETROARCH = "in RetroArch, choose Online Updater, Core Downloader, and then Nestopia"
_GETTING_CORE = {"darwin": _IN_RETROARCH, "win32": _IN_RETROARCH}
_DEBIAN_CORE_FOLDERS = ("usr/lib/*/libretro", "usr/lib*/libretro")
_CORE_SUFFIXES = {"darwin": "dylib", "win32": "dll"}


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "durak-nes"


def find_cc65() -> Path | None:
    """The folder that holds ca65 and ld65."""
    folders = [Path(folder) for folder in os.get_exec_path()]
    if home := os.environ.get("CC65_HOME"):
        folders += [Path(home) / "bin", Path(home)]
    folders.append(Path("C:/cc65/bin") if sys.platform == "win32" else cache_folder() / "cc65/usr/bin")
    for folder in folders:
        if all(shutil.which(tool, path=folder) for tool in ("ca65", "ld65")):
            return folder.absolute()
    return None


def find_core() -> Path | None:
    if named := os.environ.get("NESTOPIA_CORE"):
        return Path(named) if Path(named).is_file() else None
    roots = (Path("/"), cache_folder() / "libretro-nestopia")
    debians = [found for root in roots for folder in _DEBIAN_CORE_FOLDERS for found in root.glob(folder)]
    name = f"nestopia_libretro.{_CORE_SUFFIXES.get(sys.platform, 'so')}"
    return next((core for folder in (*debians, *_retroarch_folders()) if (core := folder / name).is_file()), None)


def how_to_get_cc65() -> str:
    return _GETTING_CC65.get(sys.platform, "sudo apt install cc65")


def how_to_get_core() -> str:
    return _GETTING_CORE.get(sys.platform, "sudo apt install libretro-nestopia")


def can_unpack() -> bool:
    """Whether a missing tool will be fetched when it is first needed."""
    return bool(shutil.which("apt-get") and shutil.which("dpkg"))


def need_cc65() -> Path:
    message = f"cc65 (ca65 and ld65) is not on PATH or under CC65_HOME. To get it: {how_to_get_cc65()}"
    return _need(find_cc65, "cc65", message)


def need_core() -> Path:
    cure = f"If you have it, set NESTOPIA_CORE to its file. To get it: {how_to_get_core()}"
    return _need(find_core, "libretro-nestopia", f"Nestopia's libretro core was not found. {cure}")


def run_cc65(folder: Path, tool: str, *arguments: object, cwd: Path) -> None:
    """Runs a cc65 tool. Version 2.19 can't turn warnings into errors, so any output at all counts as a failure."""
    done = subprocess.run([folder / tool, *map(str, arguments)], cwd=cwd, capture_output=True, check=False)
    if done.returncode or done.stdout or done.stderr:
        raise DurakError(f"{tool} failed:\n{(done.stdout + done.stderr).decode(errors='replace').strip()}")


def _retroarch_folders() -> list[Path]:
    """Where RetroArch keeps its cores, however it was installed."""
    home, steam = Path.home(), "Steam/steamapps/common/RetroArch"
    places = [
        Path(os.environ.get("APPDATA", home)) / "RetroArch",
        Path(os.environ.get("SYSTEMDRIVE", "C:") + "/RetroArch-Win64"),
        Path(os.environ.get("PROGRAMFILES(X86)", home)) / steam,
        home / "scoop/apps/retroarch/current",
        home / "Library/Application Support/RetroArch",
        home / "Library/Application Support" / steam,
        Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config") / "retroarch",
        home / ".var/app/org.libretro.RetroArch/config/retroarch",
        home / "snap/retroarch/current/.config/retroarch",
        *[Path(program).parent for program in [shutil.which("retroarch")] if program],
    ]
    return [place / "cores" for place in places]


def _need(find: Callable[[], Found | None], package: str, message: str) -> Found:
    found = find()
    if found is None and can_unpack() and not (cache_folder() / package).exists():
        print(f"Unpacking {package} into {cache_folder()}", file=sys.stderr)
        try:
            _unpack(package)
        except subprocess.CalledProcessError as error:
            cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise DurakError(f"{message}\nFetching it failed: {cause}") from None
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

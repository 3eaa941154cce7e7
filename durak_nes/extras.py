"""The packages that only some work needs, and how to get them."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from durak_nes.commands import quoted
from durak_nes.errors import DurakError
from durak_nes.files import SOURCES

# The target of `make` that installs each
_TARGETS = {"Numba": "fast", "PettingZoo": "learn"}


def has_numba() -> bool:
    return find_spec("numba") is not None


def need_numba(what: str) -> None:
    if not has_numba():
        raise DurakError(how_to_get("Numba", what))


def how_to_get(package: str, what: str) -> str:
    return f"{what} needs {package}. To get it, run: {install_command(package)}"


def install_command(package: str) -> str:
    """The command differs by how Durak itself was installed."""
    prefix = Path(sys.prefix)
    if prefix == SOURCES / ".venv" and shutil.which("make"):
        return quoted("make", *([] if Path.cwd() == SOURCES else ["-C", SOURCES]), _TARGETS[package])
    if (prefix / "pipx_metadata.json").exists():
        return f"pipx inject durak-nes {package.lower()}"
    installer = (
        [sys.executable, "-m", "pip", "install"] if find_spec("pip") else ["uv", "pip", "install", "-p", sys.executable]
    )
    return quoted(*installer, package.lower())

"""Numba, which the `train` extra installs, and how to get it."""

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

from durak_nes.errors import DurakError
from durak_nes.files import SOURCES


def has_numba() -> bool:
    return find_spec("numba") is not None


def need_numba(what: str) -> None:
    if not has_numba():
        raise DurakError(f"{what} needs Numba. To get it, run: {_install_command()}")


def _install_command() -> str:
    """The command differs by how Durak itself was installed."""
    prefix = Path(sys.prefix)
    if prefix == SOURCES / ".venv":
        return "make fast" if Path.cwd() == SOURCES else shlex.join(["make", "-C", str(SOURCES), "fast"])
    if (prefix / "pipx_metadata.json").exists():
        return "pipx inject durak-nes numba"
    installer = (
        [sys.executable, "-m", "pip", "install"] if find_spec("pip") else ["uv", "pip", "install", "-p", sys.executable]
    )
    return shlex.join([*installer, "numba"])

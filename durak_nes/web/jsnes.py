"""jsnes, fetched from npm once and kept in the user's cache folder."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import BinaryIO, cast

from durak_nes.errors import DurakError
from durak_nes.files import write_bytes
from durak_nes.rom.toolchain import cache_folder

VERSION = "3.0.0"
SHA256 = "07f43ec2d617bb9d9d8a53dfc2b8c09b2f921b54dd3a46fe7b6a747bfbb4ef0e"
ARCHIVE = f"jsnes-{VERSION}.tgz"
_GETTING_NPM = {"darwin": "brew install node", "win32": "winget install OpenJS.NodeJS.LTS"}


def is_fetched() -> bool:
    return (path := cache_folder() / ARCHIVE).exists() and _is_pinned(path.read_bytes())


def how_to_get_npm() -> str:
    return _GETTING_NPM.get(sys.platform, "sudo apt install npm")


def script_and_licence() -> tuple[str, str]:
    path = cache_folder() / ARCHIVE
    if not is_fetched():
        write_bytes(path, _fetch())
    with tarfile.open(fileobj=io.BytesIO(path.read_bytes())) as archive:
        script, licence = (
            cast(BinaryIO, archive.extractfile(f"package/{name}")).read().decode()
            for name in ("dist/jsnes.min.js", "LICENSE")
        )
    return script.partition("//# sourceMappingURL")[0], licence


def _fetch() -> bytes:
    if not (npm := shutil.which("npm")):
        raise DurakError(
            f"the web page needs jsnes {VERSION}, which npm fetches. Install npm ({how_to_get_npm()}), "
            f"or put {ARCHIVE} into {cache_folder()}."
        )
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", f"jsnes@{VERSION}"]
        if subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode:
            raise DurakError(f"`npm pack jsnes@{VERSION}` failed. Check the connection to npm's registry.")
        data = Path(folder, ARCHIVE).read_bytes()
    if not _is_pinned(data):
        raise DurakError(f"npm gave a {ARCHIVE} that is not the pinned one. Check which registry npm uses.")
    return data


def _is_pinned(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256

"""Remove what a build makes again. Any file in build/ that a command didn't write, or that was changed, stays."""

import shutil
from contextlib import suppress
from pathlib import Path

from durak_nes import ledger

BUILD = Path("build")
OUTPUTS = ("durak.nes", "durak.dbg", "durak.nes.*.nl", "durak.prg", "durak.chr", "durak.html", "preview.png")
PICTURES = ("screens/*/*", "faults/*")

shutil.rmtree(BUILD / "cache", ignore_errors=True)
for path in [path for pattern in (*OUTPUTS, *PICTURES) for path in BUILD.glob(pattern)]:
    if ledger.is_as_written(path):
        path.unlink()
        ledger.forget(path)
for folder in [*BUILD.glob("screens/*"), BUILD / "screens", BUILD / "faults", ledger.LEDGER, BUILD]:
    with suppress(OSError):  # it still holds something
        folder.rmdir()

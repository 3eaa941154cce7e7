"""Remove what a build makes again. Emulators' saves, training checkpoints and files of other names stay in build/."""

import shutil
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
FOLDERS = ("cache", "screens")
FILES = ("durak.nes", "durak.dbg", "durak.nes.*.nl", "durak.prg", "durak.chr", "durak.html", "preview.png")

for folder in FOLDERS:
    shutil.rmtree(BUILD / folder, ignore_errors=True)
for pattern in FILES:
    for path in BUILD.glob(pattern):
        path.unlink()
if BUILD.is_dir() and not any(BUILD.iterdir()):
    BUILD.rmdir()

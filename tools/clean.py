"""Empty build/. Emulators keep battery saves and save states beside the ROM, so only our own files go."""

import shutil
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
FOLDERS = ("cache", "screens")
FILES = ("*.nes", "*.dbg", "*.nl", "*.prg", "*.chr", "*.html", "preview.png", "train-*.npz")

for folder in FOLDERS:
    shutil.rmtree(BUILD / folder, ignore_errors=True)
for pattern in FILES:
    for path in BUILD.glob(pattern):
        path.unlink()
if BUILD.is_dir() and not any(BUILD.iterdir()):
    BUILD.rmdir()

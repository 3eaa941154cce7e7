"""An earlier release's own `bot hard`, taken from git's history, as a rival for the arena.

    durak-nes arena hard "exec:python -m tools.released_bot ef54306"

A release refuses options that it doesn't know, so this leaves out those that came after it. They must be switched off.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# How many of today's options each release knew
KNOWN_OPTIONS = {"86c4803": 8, "ef54306": 10}


def sources_of(commit: str) -> Path:
    folder = ROOT / "build/releases" / commit
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            subprocess.run(["git", "-C", ROOT, "archive", "-o", f"{work}/sources.tar", commit], check=True)
            shutil.unpack_archive(f"{work}/sources.tar", f"{work}/sources")
            try:
                Path(work, "sources").rename(folder)
            except OSError:
                if not folder.exists():  # or else another of the arena's processes was quicker
                    raise
    return folder


def relay(commit: str) -> None:
    folder = sources_of(commit)
    command, environment = [sys.executable, "-m", "durak_nes", "bot", "hard"], os.environ | {"PYTHONPATH": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.PIPE, text=True) as bot:
        for view in map(json.loads, sys.stdin):
            view["rules"] = dict([*view["rules"].items()][: KNOWN_OPTIONS[commit]])
            print(json.dumps(view), file=bot.stdin, flush=True)


if __name__ == "__main__":
    relay(sys.argv[1])

"""Make .venv/ hold the project, with the extra named on the command line.

Any Python 3 must be able to run this far enough to say that it is too old.
"""

import glob
import hashlib
import os
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(["Scripts", "python.exe"] if os.name == "nt" else ["bin", "python"]))
OLDEST = (3, 11)


def set_up(extra: str) -> None:
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        # A venv holds absolute paths, so one that has been moved is made again.
        wanted = hashlib.sha256(file.read() + os.fsencode(ROOT)).hexdigest()[:16]
    base, stamp = (os.path.join(VENV, f".{wanted}-{name}") for name in ("", extra))
    if os.path.exists(stamp) and os.path.exists(PYTHON):
        return
    if sys.version_info < OLDEST:
        sys.exit(
            "Durak needs Python 3.11 or later, and this is " + sys.version.split()[0] + ". Install one from "
            "python.org or with `brew install python`, and name it: make rom PYTHON=python3.12"
        )
    if ROOT.encode(errors="ignore").decode() != ROOT:
        sys.exit(
            "This folder's path is not in the system's encoding, and Python's venv and pip can't work there. "
            "Rename it, or move the project."
        )
    print("Installing the Python packages into .venv/", file=sys.stderr)
    if not (os.path.exists(base) and os.path.exists(PYTHON)):
        run([sys.executable, "-m", "venv", "--clear", VENV], "On Debian and Ubuntu: sudo apt install python3-venv")
    project = f".[{extra}]" if extra else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run([*pip, "--editable", project], "Check the connection to PyPI, and try again.")
    # Python reads this pointer in the locale's encoding, and a folder's name may not fit that. So it is relative.
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for pointer in glob.glob(os.path.join(glob.escape(VENV), packages, "*durak_nes*.pth")):
        with open(pointer, "w") as text:
            text.write(os.path.relpath(ROOT, os.path.dirname(pointer)) + "\n")
    for path in (base, stamp):
        open(path, "w").close()


def run(command: "list[str]", cure: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit("Set-up failed. " + cure)


if __name__ == "__main__":
    set_up("".join(sys.argv[1:]))

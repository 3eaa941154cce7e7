"""What the last `build` read, wrote and said. If none of those files has changed, the next one has nothing to do."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from durak_nes.files import ASM, CHR, PACKAGE, write_text
from durak_nes.rom.cache import CACHE, stamps
from durak_nes.rom.toolchain import need_cc65

_NOTE = CACHE / ".last-build.json"
# Some file systems keep times to two seconds. A file saved that recently could change again and keep its time.
_SETTLING_NS = 2_000_000_000
_MOD_DEPTH, _SOURCES_DEPTH = 3, 9


class Report(NamedTuple):
    notices: list[str]
    lines: list[str]


class LastBuild:
    def __init__(self, options: object, files: Sequence[Path | None], mod: Path, outputs: Sequence[Path]) -> None:
        """Make this before building, so that a file saved during the build counts as changed."""
        self._began = time.time_ns()
        inputs = [str(path) for path in (*files, *need_cc65().glob("??65*")) if path]
        for folder, depth in {PACKAGE: _SOURCES_DEPTH, ASM: _SOURCES_DEPTH, CHR: 1, mod: _MOD_DEPTH}.items():
            inputs += _files_in(folder, depth)
        self._options, self._inputs, self._outputs = repr(options), _stamped(inputs), outputs

    def report(self) -> Report | None:
        """What the last build said, if it was the same build as this one."""
        with suppress(OSError, ValueError, TypeError):
            state, report = json.loads(_NOTE.read_bytes())
            if state == self._state():
                return Report(*report)
        return None

    def keep(self, report: Report) -> None:
        if all(abs(self._began - stamp[0]) > _SETTLING_NS for stamp in self._inputs.values()):
            write_text(_NOTE, json.dumps([self._state(), report]))

    def _state(self) -> str:
        return repr([self._options, self._inputs, [*map(str, self._outputs)], stamps(self._outputs)])


def _stamped(paths: Sequence[str]) -> dict[str, tuple[int, ...]]:
    present = sorted(filter(os.path.exists, paths))
    return dict(zip(present, stamps(present), strict=True))


def _files_in(folder: Path | str, depth: int) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.path
            elif depth > 1 and not entry.name.startswith((".", "__")):
                yield from _files_in(entry.path, depth - 1)

"""The progress of a long run, kept in a file so that an interrupted run can be resumed."""

import json
from collections import Counter
from pathlib import Path

from durak_nes.errors import DurakError
from durak_nes.files import read_text, write_text


class Checkpoint:
    def __init__(self, path: Path | None, run: str) -> None:
        """`run` names everything that the results depend on."""
        self._path, self._run = path, run
        self.done = 0
        self.tally: Counter[str] = Counter()
        if path and path.exists():
            try:
                saved = json.loads(read_text(path))
                same, self.done, self.tally = saved["run"] == run, int(saved["done"]), Counter(saved["tally"])
            except (ValueError, LookupError, TypeError, RecursionError):
                same = False
            if not same:
                raise DurakError(f"{path}: not a checkpoint of this ROM with these options. Name another file.")

    def add(self, tally: Counter[str]) -> None:
        self.done += 1
        self.tally.update(tally)
        if self._path:
            write_text(self._path, json.dumps({"run": self._run, "done": self.done, "tally": self.tally}))

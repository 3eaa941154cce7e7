"""How long each command takes, with a usual input and with one that is ten times the size."""

import json
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import mido
from PIL import Image

import durak_nes

# Each command, with {} for its size; then the usual size and the large one. A command with no size has neither.
COMMANDS: list[tuple[str, ...]] = [
    ("weights show",),
    ("weights set boris.defend.trump 40",),
    ("weights compare --deals {}", "1000", "10000"),
    ("weights diff --deals {}", "1000", "10000"),
    ("weights reset",),
    ("arena hard normal --deals {}", "1000", "10000"),
    ("arena master hard --deals {}", "10", "100"),
    ("tournament hard normal easy nina thrifty --deals {}", "500", "5000"),
    ("bot hard < {}", "100-views", "1000-views"),
    ("tune normal --minutes {}", "0.1", "1"),
    ("train --from default -o new.tables --games {}", "20000", "200000"),
    ("train --imitate nina -o new.tables --games {}", "2000", "20000"),
    ("convert old.tables --games {}", "20000", "200000"),
    ("replay {}", "100-games", "1000-games"),
    ("replay --explain {}", "100-moves", "1000-moves"),
    ("explain --move 50 {}", "100-moves", "1000-moves"),
    ("review --you 0 {}", "100-moves", "1000-moves"),
    ("puzzles",),
    ("puzzles -o puzzles.txt --mine {}", "2", "20"),
    ("verify --games {}", "3", "30"),
    ("fuzz --frames {}", "20000", "200000"),
    ("profile hard --games {}", "1", "10"),
    ("web",),
    ("release",),
    ("preview",),
    ("screenshots",),
    ("listen title --seconds {}", "20", "200"),
    ("doctor",),
    ("mod picture portrait-nina {} --mod gift", "1-megapixel.jpg", "12-megapixels.jpg"),
    ("mod picture title {} --mod gift", "1-megapixel.jpg", "12-megapixels.jpg"),
    ("mod tune title {} --mod gift", "1000-notes.mid", "10000-notes.mid"),
    ("mod language de --mod gift",),
    ("mod init",),
    ("mod upgrade",),
]


def command_seconds(old_tables: Path) -> Iterator[tuple[str, list[str], list[float]]]:
    """Each command, its sizes, and its seconds at each size. Nothing is left to compile when the clock starts."""
    with tempfile.TemporaryDirectory() as name:
        _write_inputs(folder := Path(name))
        _write_media(folder)
        for first_use in ("build", "arena master hard --deals 1", "arena hard hard", "puzzles -o first.txt --mine 1"):
            _seconds(folder, first_use)
        for teacher in ("", "--imitate hard", "--imitate easy"):
            _seconds(folder, f"train --games 1 -o first.tables {teacher}")
        for command, *sizes in COMMANDS:
            seconds = []
            for size in sizes or [""]:
                (folder / "old.tables").write_bytes(old_tables.read_bytes())
                seconds.append(_seconds(folder, command.format(size)))
            yield command, sizes, seconds


def _write_inputs(folder: Path) -> None:
    for count in (100, 1000):
        durak_nes.arena(["normal", "easy"], deals=count // 2, record=folder / f"{count}-games")
        game, views = _game_of(count)
        (folder / f"{count}-moves").write_text(json.dumps(game.record()))
        (folder / f"{count}-views").write_text("\n".join(views))


def _write_media(folder: Path) -> None:
    """The pictures are of noise, which has no face, so every detector is tried; and no two of its tiles are alike."""
    dice = random.Random(0)
    noise = Image.frombytes("RGB", (400, 300), dice.randbytes(3 * 400 * 300))
    for name, size in (("1-megapixel", (1152, 864)), ("12-megapixels", (4000, 3000))):
        noise.resize(size).save(folder / f"{name}.jpg")
    for count in (1000, 10000):
        song = mido.MidiFile()
        for channel in (0, 1, 2, 9):
            track = song.add_track()
            for key in dice.choices(range(36, 84), k=count // 4):
                track += [mido.Message(kind, channel=channel, note=key, time=120) for kind in ("note_on", "note_off")]
        song.save(folder / f"{count}-notes.mid")


def _game_of(moves: int) -> tuple[durak_nes.Game, list[str]]:
    """A game of at least so many moves, cut short there. Only random play with jokers makes a very long one."""
    dice, player, deck = random.Random(0), "normal" if moves <= 100 else "random", 36 if moves <= 100 else 54
    while True:
        game, views = durak_nes.Game(dice.getrandbits(32), deck=deck), []
        while not game.over:
            views.append(json.dumps(view := game.view()))
            game.play(durak_nes.ask(player, view, seed=dice.getrandbits(32)))
            if len(views) == moves:
                return game, views


def _seconds(folder: Path, line: str) -> float:
    command, _, source = line.partition(" < ")
    given, started = (folder / source).read_bytes() if source else b"", time.monotonic()
    words = [sys.executable, "-m", "durak_nes", *shlex.split(command)]
    subprocess.run(words, cwd=folder, input=given, check=True, capture_output=True)
    return time.monotonic() - started

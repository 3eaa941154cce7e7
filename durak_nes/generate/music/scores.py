"""Text scores. docs/modding.md describes the notation."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from durak_nes.errors import DurakError, brief
from durak_nes.files import numbered_lines

CHANNELS = ("pulse1", "pulse2", "triangle", "noise")
STEPS_A_BEAT = 4
MOST_STEPS = 64
MOST_VOLUMES = 64
# The driver plays at most one step a frame, and a PAL console has only 50 frames a second.
MOST_TEMPO = 720
# Pitches count semitones from a1, 55 Hz. Above these, the console's periods are too coarse to be in tune.
HIGHEST = {"pulse1": "a6", "pulse2": "a6", "triangle": "a5"}
_NOTE = re.compile(r"(?:r|n(?P<noise>[0-9]{1,2})|(?P<note>[a-g][#b]?[0-9]))(?::(?P<steps>.*))?")


class Instrument(NamedTuple):
    duty: int
    volumes: tuple[int, ...]
    # The vibrato's depth, in units of ten cents
    vibrato: int = 0


class Note(NamedTuple):
    """A rest has no pitch."""

    pitch: int | None
    steps: int
    instrument: Instrument | None


@dataclass
class Track:
    notes: list[Note] = field(default_factory=list)
    instrument: Instrument | None = None
    note_steps: int = STEPS_A_BEAT
    steps: int = 0
    bar_start: int = 0


def pitch_of(name: str) -> int:
    semitone = "c d ef g a b".index(name[0]) + {"#": 1, "b": -1, "": 0}[name[1:-1]]
    return semitone + 12 * int(name[-1]) - 21


def hertz(pitch: int) -> float:
    return 55 * 2 ** (pitch / 12)


class Score:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.tempo = self.bar = 0
        self.loops = False
        self.tracks: dict[str, Track] = {}
        self._instruments: dict[str, Instrument] = {}
        for place, line in numbered_lines(path):
            try:
                self._read(*re.split(r"\s#", line.lower())[0].replace("|", " | ").split())
            except DurakError as error:
                raise DurakError(str(error), place) from None
        self.steps = max((track.steps for track in self.tracks.values()), default=0)
        if not self.tempo or not self.steps:
            raise DurakError("a score needs a line such as `tempo 120`, and at least one note or rest.", path)
        for channel, track in self.tracks.items():
            if self.bar and track.steps < self.steps:
                raise DurakError(f"{channel} has {track.steps} steps, and another channel {self.steps}.", path)

    @property
    def seconds(self) -> float:
        return self.steps * 60 / (self.tempo * STEPS_A_BEAT)

    def _read(self, command: str, *words: str) -> None:
        match command, words:
            case "tempo", [beats]:
                self.tempo = _number("the tempo", beats, 10, MOST_TEMPO)
            case "bar", [steps]:
                self.bar = _number("a bar's length", steps, 1, MOST_STEPS)
            case "loop", []:
                self.loops = True
            case "instrument", [name, *settings] if "volume" in settings:
                self._instruments[name] = _instrument(settings)
            case channel, _ if channel in CHANNELS:
                for word in words:
                    self._play(channel, self.tracks.setdefault(channel, Track()), word)
            case _:
                raise DurakError(
                    f"can't read this {brief(command)} line. Write tempo N, bar N, loop, "
                    f"instrument NAME [duty N] [vibrato N] volume N N ..., or notes after one of {', '.join(CHANNELS)}."
                )

    def _play(self, channel: str, track: Track, word: str) -> None:
        if word == "|":
            if self.bar and track.steps - track.bar_start != self.bar:
                raise DurakError(f"a bar has {track.steps - track.bar_start} steps. It must have {self.bar}.")
            track.bar_start = track.steps
        elif word.startswith("@"):
            if word[1:] not in self._instruments:
                raise DurakError(f"unknown instrument {brief(word)}. Define it on an earlier line.")
            track.instrument = self._instruments[word[1:]]
        elif found := _NOTE.fullmatch(word):
            if found["steps"] is not None:
                track.note_steps = _number("a note's length", found["steps"], 1, MOST_STEPS)
            pitch = _pitch(channel, found)
            if pitch is not None and track.instrument is None:
                raise DurakError(f"{word} has no instrument. Put @NAME before it.")
            track.notes.append(Note(pitch, track.note_steps, track.instrument))
            track.steps += track.note_steps
        else:
            raise DurakError(f"{brief(word)} is not a note. Write c#5:4, r:2, or for noise n6:1.")


def _pitch(channel: str, found: re.Match[str]) -> int | None:
    if channel == "noise" and found["noise"]:
        return _number("a noise", found["noise"], 0, 15)
    if channel != "noise" and found["note"] and 0 <= pitch_of(found["note"]) <= pitch_of(HIGHEST[channel]):
        return pitch_of(found["note"])
    if found["noise"] or found["note"]:
        compass = "n0 to n15" if channel == "noise" else f"a1 to {HIGHEST[channel]}"
        raise DurakError(f"{channel} can't play {found[0]}. Its limits are {compass}.")
    return None


def _instrument(words: list[str]) -> Instrument:
    split = words.index("volume")
    settings = dict(zip(words[:split:2], words[1:split:2], strict=False))
    if 2 * len(settings) != split or settings.keys() - {"duty", "vibrato"}:
        raise DurakError("an instrument may have `duty N` and `vibrato N`, once each, before its volumes.")
    duty, vibrato = (_number(f"the {name}", settings.get(name, "0"), 0, 3) for name in ("duty", "vibrato"))
    return Instrument(duty, _volumes(words[split + 1 :]), vibrato)


def _volumes(words: list[str]) -> tuple[int, ...]:
    if not 1 <= len(words) <= MOST_VOLUMES:
        raise DurakError(f"an instrument has from 1 to {MOST_VOLUMES} volumes, one a frame.")
    return tuple(_number("a volume", word, 0, 15) for word in words)


def _number(what: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or not least <= int(text) <= most:
        raise DurakError(f"{what} can't be {brief(text)}. Use a whole number from {least} to {most}.")
    return int(text)

"""Text scores. docs/modding.md describes the notation."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from durak_nes.errors import DurakError, Faults, Place, brief
from durak_nes.files import numbered_lines
from durak_nes.generate.music.instruments import LOUDEST, Envelope, Instrument, number, read_instrument

CHANNELS = ("pulse1", "pulse2", "triangle", "noise")
STEPS_A_BEAT = 4
MOST_STEPS = 64
# A file with more faults than this is probably no score at all, so the rest are not listed.
MOST_FAULTS = 20
# The driver plays at most one step a frame, and a PAL console has only 50 frames a second.
MOST_TEMPO = 720
# Pitches count semitones from a1, 55 Hz. Above these, the console's periods are too coarse to be in tune.
HIGHEST = {"pulse1": "a6", "pulse2": "a6", "triangle": "a5"}
# The table of periods has an extra octave, because the triangle sounds an octave below a pulse of the same period.
PITCHES = 64 + 12
_NOTE = re.compile(r"(?:r|n(?P<noise>[0-9]{1,2})|(?P<note>[a-g][#b]?[0-9]))(?::(?P<steps>.*))?")
# It stands in for an instrument that is at fault, so that its notes are not faulted too.
_STAND_IN = Instrument(0, Envelope())


class Note(NamedTuple):
    """A rest has no pitch."""

    pitch: int | None
    steps: int
    instrument: Instrument | None
    level: int = LOUDEST


@dataclass
class Track:
    notes: list[Note] = field(default_factory=list)
    instrument: Instrument | None = None
    level: int = LOUDEST
    note_steps: int = STEPS_A_BEAT
    steps: int = 0
    # None if the bar has a fault, and so can't be measured
    bar_start: int | None = 0

    def rest_until(self, steps: int) -> None:
        rests = range(self.steps, steps, MOST_STEPS)
        self.notes += [Note(None, min(steps - start, MOST_STEPS), None) for start in rests]
        self.steps = self.bar_start = steps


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
        # The steps before `loop here`, which are played only once
        self.introduction = 0
        self.tracks: dict[str, Track] = {}
        self._instruments: dict[str, Instrument] = {}
        self._faults = Faults()
        for place, line in numbered_lines(path):
            with self._noting(place):
                self._read(place, *re.split(r"\s#", line.lower())[0].replace("|", " | ").split())
            if len(self._faults) >= MOST_FAULTS:
                break
        if not self._faults:
            self._check_whole()
        if self._faults:
            raise self._faults.as_one()
        for track in self.tracks.values():
            track.rest_until(self.steps)

    @property
    def steps(self) -> int:
        return max((track.steps for track in self.tracks.values()), default=0)

    @property
    def seconds(self) -> float:
        return self.steps * 60 / (self.tempo * STEPS_A_BEAT)

    @contextmanager
    def _noting(self, place: Place, track: Track | None = None) -> Iterator[None]:
        try:
            yield
        except DurakError as error:
            self._faults.note(DurakError(str(error), place))
            if track:
                track.bar_start = None

    def _check_whole(self) -> None:
        if not self.tempo or self.steps == self.introduction:
            after = " after `loop here`" if self.introduction else ""
            raise DurakError(f"a score needs a line such as `tempo 120`, and a note or rest{after}.", self.path)
        for channel, track in self.tracks.items():
            if self.bar and track.steps < self.steps:
                self._faults.note(
                    DurakError(f"{channel} has {track.steps} steps, and another channel {self.steps}.", self.path)
                )

    def _read(self, place: Place, command: str, *words: str) -> None:
        match command, words:
            case "tempo", [beats]:
                self.tempo = number("the tempo", beats, 10, MOST_TEMPO)
            case "bar", [steps]:
                self.bar = number("a bar's length", steps, 1, MOST_STEPS)
            case "loop", []:
                self.loops = True
            case "loop", ["here"]:
                self._end_introduction()
            case "instrument", [name, *settings]:
                self._instruments[name] = _STAND_IN
                self._instruments[name] = read_instrument(settings)
            case channel, _ if channel in CHANNELS:
                if channel not in self.tracks:
                    self.tracks[channel] = Track()
                    self.tracks[channel].rest_until(self.introduction)
                for word in takewhile(lambda _: len(self._faults) < MOST_FAULTS, words):
                    self._read_word(place, channel, word)
            case _:
                raise DurakError(
                    f"can't read this {brief(command)} line. Write tempo N, bar N, loop, loop here, "
                    f"instrument NAME volume N N ..., or notes after one of {', '.join(CHANNELS)}."
                )

    def _end_introduction(self) -> None:
        if self.introduction:
            raise DurakError("a score may have only one `loop here`.")
        self.loops, self.introduction = True, self.steps
        for track in self.tracks.values():
            track.rest_until(self.introduction)

    def _read_word(self, place: Place, channel: str, word: str) -> None:
        track = self.tracks[channel]
        if word != "|":
            with self._noting(place, track):
                self._play(channel, track, word)
            return
        start, track.bar_start = track.bar_start, track.steps
        if self.bar and start is not None and track.steps - start != self.bar:
            self._faults.note(DurakError(f"a bar has {track.steps - start} steps. It must have {self.bar}.", place))

    def _play(self, channel: str, track: Track, word: str) -> None:
        if word.startswith("@"):
            track.instrument = self._instruments.get(word[1:], _STAND_IN)
            if word[1:] not in self._instruments:
                raise DurakError(f"unknown instrument {brief(word)}. Define it on an earlier line.")
        elif word.startswith("v"):
            track.level = number("the level after v", word[1:], 0, LOUDEST)
        elif found := _NOTE.fullmatch(word):
            if found["steps"] is not None:
                track.note_steps = number("a note's length", found["steps"], 1, MOST_STEPS)
            if (pitch := _pitch(channel, found)) is not None:
                if track.instrument is None:
                    track.instrument = _STAND_IN
                    raise DurakError(f"{word} has no instrument. Put @NAME before it.")
                if channel != "noise" and not _is_within_reach(pitch + 12 * (channel == "triangle"), track.instrument):
                    raise DurakError(f"its instrument would take {word} past what {channel} can play.")
            track.notes.append(Note(pitch, track.note_steps, track.instrument, track.level))
            track.steps += track.note_steps
        else:
            raise DurakError(f"{brief(word)} is not a note. Write c#5:4, r:2, or for noise n6:1.")


@cache
def _is_within_reach(pitch: int, instrument: Instrument) -> bool:
    return all(0 <= pitch + round(cents / 100) < PITCHES for _, cents in instrument.frames()[0])


def _pitch(channel: str, found: re.Match[str]) -> int | None:
    if channel == "noise" and found["noise"]:
        return number("a noise", found["noise"], 0, 15)
    if channel != "noise" and found["note"] and 0 <= pitch_of(found["note"]) <= pitch_of(HIGHEST[channel]):
        return pitch_of(found["note"])
    if found["noise"] or found["note"]:
        compass = "n0 to n15" if channel == "noise" else f"a1 to {HIGHEST[channel]}"
        raise DurakError(f"{channel} can't play {found[0]}. Its limits are {compass}.")
    return None

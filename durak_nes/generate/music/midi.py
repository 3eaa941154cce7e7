"""Reading a MIDI file as parts, with their notes on the grid of a score's steps."""

import io
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from typing import Final, NamedTuple

import mido

from durak_nes.errors import DurakError
from durak_nes.files import read_bytes
from durak_nes.generate.music.scores import MOST_STEPS, MOST_TEMPO, STEPS_A_BEAT

DRUM_CHANNEL: Final = 9
# The steps to a beat that are tried: for sixteenths, triplets, thirty-seconds, and all of those
_GRIDS: Final = (4, 6, 8, 12)
# A grid will do if it moves the notes' starts this little more than the best one does, in beats on average.
_NEAR_ENOUGH: Final = 0.004
_USUAL_MICROSECONDS: Final = 500_000


class Sound(NamedTuple):
    start: int
    end: int
    # As MIDI numbers them: 69 is a4
    key: int
    velocity: int


class Part(NamedTuple):
    # Counted from 1
    number: int
    name: str
    is_drums: bool
    sounds: list[Sound]

    def __str__(self) -> str:
        return f"part {self.number}" + (f" ({self.name})" if self.name else "")


class Piece(NamedTuple):
    parts: list[Part]
    # For the score, whose beat is always four steps
    tempo: int
    bar: int
    changes_tempo: bool


def read_midi(path: Path) -> Piece:
    data = read_bytes(path)
    try:
        file = mido.MidiFile(file=io.BytesIO(data), clip=True)
    except (OSError, EOFError, ValueError, LookupError, mido.KeySignatureError):
        raise DurakError("is not a MIDI file, or is damaged. Export it as a standard MIDI file.", path) from None
    if file.ticks_per_beat <= 0:
        raise DurakError("counts time in film frames. Export it with bars and beats.", path)
    parts = [found for track in file.tracks for found in _parts_of(track)]
    if all(is_drums for _, is_drums, _ in parts):
        raise DurakError("has no notes that could be a melody.", path)
    starts = [sound.start / file.ticks_per_beat for _, _, sounds in parts for sound in sounds]
    beats_a_minute, beats_a_bar, changes_tempo = _metre(file)
    grid = _grid(starts, beats_a_minute)
    bar = min(max(round(beats_a_bar * grid), 1), MOST_STEPS)
    silence = round(min(starts) * grid) // bar * bar

    def on_grid(sound: Sound) -> Sound:
        start, end = (round(ticks * grid / file.ticks_per_beat) - silence for ticks in sound[:2])
        return sound._replace(start=start, end=max(end, start + 1))

    return Piece(
        [
            Part(at, name, is_drums, sorted(map(on_grid, sounds)))
            for at, (name, is_drums, sounds) in enumerate(parts, 1)
        ],
        min(max(round(beats_a_minute * grid / STEPS_A_BEAT), 10), MOST_TEMPO),
        bar,
        changes_tempo,
    )


def _parts_of(track: mido.MidiTrack) -> list[tuple[str, bool, list[Sound]]]:
    """A part for each channel that the track uses. Times are in ticks, and a note that never ends lasts to the end."""
    sounds: dict[int, list[Sound]] = defaultdict(list)
    held: dict[tuple[int, int], tuple[int, int]] = {}
    now = 0
    for message in track:
        now += message.time
        if message.type in ("note_on", "note_off"):
            if begun := held.pop((message.channel, message.note), None):
                sounds[message.channel].append(Sound(begun[0], now, message.note, begun[1]))
            if message.type == "note_on" and message.velocity:
                held[message.channel, message.note] = now, message.velocity
    for (channel, key), (start, velocity) in held.items():
        sounds[channel].append(Sound(start, now, key, velocity))
    name = "".join(filter(str.isprintable, track.name)).strip()[:30]
    return [(name, channel == DRUM_CHANNEL, sounds[channel]) for channel in sorted(sounds)]


def _metre(file: mido.MidiFile) -> tuple[float, float, bool]:
    """The tempo that lasts longest, the beats in the first kind of bar, and whether the tempo changes."""
    lasting: Counter[int] = Counter()
    microseconds, bars = _USUAL_MICROSECONDS, []
    for message in mido.merge_tracks(file.tracks, skip_checks=True):
        lasting[microseconds] += message.time
        if message.type == "set_tempo":
            microseconds = max(message.tempo, 1)
        elif message.type == "time_signature":
            bars.append(4 * message.numerator / message.denominator)
    return 60e6 / lasting.most_common(1)[0][0], next(iter(bars), 4), len(+lasting) > 1


def _grid(starts: list[float], beats_a_minute: float) -> int:
    """The coarsest grid that fits the notes nearly as well as any."""
    grids = [grid for grid in _GRIDS if beats_a_minute * grid / STEPS_A_BEAT <= MOST_TEMPO] or [_GRIDS[0]]
    misses = {grid: fmean(abs(start - round(start * grid) / grid) for start in starts) for grid in grids}
    return next((grid for grid in grids if misses[grid] <= min(misses.values()) + _NEAR_ENOUGH), grids[-1])

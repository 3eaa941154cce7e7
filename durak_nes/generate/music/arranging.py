"""Choosing the console's four voices from a piece's parts."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import inf
from statistics import fmean, median
from typing import Final, NamedTuple

from durak_nes.errors import DurakError
from durak_nes.generate.music.midi import Part, Piece, Sound

# General MIDI's drums, by the console's drum that plays them. If several are struck at once, the first of these wins.
DRUMS: Final = {
    "snare": {*range(37, 41), 41, 43, 45, 47, 48, 50},
    "kick": {35, 36},
    "crash": {49, 52, 55, 57},
    "hat": set(range(128)),
}
_MELODY_NAME: Final = re.compile(r"melod|lead|vocal|voice|solo|sopran|\btune", re.IGNORECASE)
# A note this many semitones below a part's usual top line, or above its usual bottom line, is accompaniment.
_STRAY: Final = 10
# A part that usually lies below this key doesn't take up the melody while the lead rests.
_LOWEST_TUNE: Final = 57


class Voice(NamedTuple):
    part: Part
    # Each chord's notes start together, and are in the order in which an arpeggio plays them.
    chords: list[list[Sound]]


class Arrangement(NamedTuple):
    # By role: melody, second voice, bass and drums. A role that nothing suits is missing.
    voices: dict[str, Voice]
    left_out: list[str]


def arrange(piece: Piece, melody_number: int | None) -> Arrangement:
    tuned = [part for part in piece.parts if not part.is_drums]
    chosen = [part for part in tuned if melody_number in (None, part.number)]
    if not chosen:
        raise DurakError(f"the melody can't be part {melody_number}. Use one of: {', '.join(map(str, tuned))}.")
    lead, *understudies = sorted(chosen, key=lambda part: -_likeness_to_melody(part, piece))
    voices = {"melody": Voice(lead, _edge(lead.sounds, 1))}
    if spare := _spare(tuned, voices):
        longest = max(_steps_sounding(part.sounds) for part in spare)
        lasting = [part for part in spare if 3 * _steps_sounding(part.sounds) >= longest]
        low = min(lasting, key=lambda part: ("bass" not in part.name.lower(), _usual_key(_edge(part.sounds, -1))))
        voices["bass"] = Voice(low, _edge(low.sounds, -1))
    for part in understudies:
        if _usual_key(line := _edge(part.sounds, 1)) >= _LOWEST_TUNE and part.number not in [
            voice.part.number for voice in voices.values()
        ]:
            voices["melody"] = Voice(lead, _with_gaps_filled(voices["melody"].chords, line, piece.bar))
    if spare := _spare(tuned, voices):
        # A second bass would only muddy the first.
        inner = max(
            spare, key=lambda part: (_usual_key(_chords(part.sounds)) >= _LOWEST_TUNE - 7, _steps_sounding(part.sounds))
        )
        voices["second voice"] = Voice(inner, _chords(inner.sounds))
    if drums := [part for part in piece.parts if part.is_drums]:
        strokes = _chords(sorted(sound for part in drums for sound in part.sounds))
        voices["drums"] = Voice(drums[0], [[min(chord, key=_drum_rank)] for chord in strokes])
    whole = {part.number: len(part.sounds) for part in tuned}
    left_out = [
        str(part) if len(part.sounds) == whole[part.number] else f"{len(part.sounds)} notes of {part}"
        for part in _spare(tuned, voices)
    ]
    return Arrangement(voices, left_out)


def drum_of(sound: Sound) -> str:
    return next(name for name, keys in DRUMS.items() if sound.key in keys)


def _drum_rank(sound: Sound) -> int:
    return [*DRUMS].index(drum_of(sound))


def _likeness_to_melody(part: Part, piece: Piece) -> float:
    """A melody is high, goes on through most of the piece, has one note at a time, and moves by small steps."""
    line = [chord[0] for chord in _edge(part.sounds, 1)]
    length = max(sound.end for other in piece.parts for sound in other.sounds)
    leaps = [abs(one.key - other.key) for one, other in pairwise(line)] or [0]
    return (
        min(median(sound.key for sound in line), 79) / 12
        + 2 * min(_steps_sounding(line) / length, 0.6)
        + len(line) / len(part.sounds)
        + fmean(0 < leap <= 4 for leap in leaps)
        + 2 * bool(_MELODY_NAME.search(part.name))
    )


def _edge(sounds: Sequence[Sound], side: int) -> list[list[Sound]]:
    """The top line, with a `side` of 1, or the bottom line with -1. A held note hides those that start inside it."""
    line: list[Sound] = []
    for chord in _chords(sounds):
        outer = max(chord, key=lambda sound: side * sound.key)
        if not line or line[-1].end <= outer.start + 1 or side * outer.key >= side * line[-1].key:
            line.append(outer)
    usual = median(sound.key for sound in line)
    is_one_voice = len(line) == len(sounds)
    return [[sound] for sound in line if is_one_voice or side * (usual - sound.key) <= _STRAY]


def _with_gaps_filled(line: list[list[Sound]], other: list[list[Sound]], bar: int) -> list[list[Sound]]:
    """Where the line rests for two bars or more, the tune has probably passed to another instrument."""
    starts, ends = [*[sound.start for (sound,) in line], inf], [0, *[sound.end for (sound,) in line]]

    def is_in_gap(sound: Sound) -> bool:
        at = bisect_right(starts, sound.start)
        return ends[at] <= sound.start and starts[at] - ends[at] >= 2 * bar

    return sorted(line + [chord for chord in other if is_in_gap(chord[0])])


def _usual_key(chords: list[list[Sound]]) -> float:
    return median(sound.key for chord in chords for sound in chord)


def _spare(parts: Iterable[Part], voices: dict[str, Voice]) -> list[Part]:
    """The parts that still have notes that no voice plays, with only those notes."""
    used = {sound for voice in voices.values() for chord in voice.chords for sound in chord}
    rests = (part._replace(sounds=[sound for sound in part.sounds if sound not in used]) for part in parts)
    return [part for part in rests if part.sounds]


def _chords(sounds: Iterable[Sound]) -> list[list[Sound]]:
    return [sorted(chord, key=lambda sound: sound.key) for _, chord in groupby(sounds, lambda sound: sound.start)]


def _steps_sounding(sounds: Iterable[Sound]) -> int:
    total = reached = 0
    for sound in sounds:
        total += max(sound.end - max(sound.start, reached), 0)
        reached = max(reached, sound.end)
    return total

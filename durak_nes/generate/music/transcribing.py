"""Writing an arrangement out as a score that fits the cartridge."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

from durak_nes.files import held_in_memory
from durak_nes.generate.layout import BANK_BYTES
from durak_nes.generate.music.arranging import Arrangement, Voice, drum_of
from durak_nes.generate.music.instruments import LOUDEST
from durak_nes.generate.music.midi import Piece, Sound
from durak_nes.generate.music.scores import HIGHEST, MOST_STEPS, Score, pitch_of
from durak_nes.generate.music.songs import song_bytes

# MIDI's number for the score's lowest note, a1
_LOWEST_KEY: Final = 33
_NAMES: Final = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
_MOST_BARS, _BARS_A_LINE, _MOST_CHORDS = 400, 4, 24
_SOFT: Final = "duty 1 {}volume 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 3"
_INSTRUMENTS: Final = {
    "lead": "duty 2 vibrato 1 volume 7 11 12 11 11 10 10 10 9 9 9 9 9 9 8",
    "soft": _SOFT.format(""),
    "bass": f"volume {'1 ' * 30}0",
    "snare": "volume 8 7 5 4 3 2 1 0",
    "kick": "arpeggio -3 | 0 volume 9 7 4 2 0",
    "crash": "volume 7 6 6 5 5 4 4 4 3 3 3 2 2 2 2 1 1 1 1 0",
    "hat": "volume 4 2 1 0",
}
_NOISES: Final = {"snare": "n6", "kick": "n13", "crash": "n3", "hat": "n1"}


class Role(NamedTuple):
    channel: str
    instrument: str
    # The voice is moved by octaves until its middle note lies between these keys.
    lowest: int = 0
    highest: int = 127


ROLES: Final = {
    "melody": Role("pulse1", "lead", 60, 83),
    "second voice": Role("pulse2", "soft", 50, 76),
    "bass": Role("triangle", "bass", 41, 60),
    "drums": Role("noise", ""),
}


class Transcription:
    def __init__(self, piece: Piece, arrangement: Arrangement, loops: bool) -> None:
        self._piece, self._loops = piece, loops
        self._voices = {role: arrangement.voices[role] for role in ROLES if role in arrangement.voices}
        self._instruments = dict(_INSTRUMENTS)
        end = max(sound.end for voice in self._voices.values() for chord in voice.chords for sound in chord)
        self.whole_bars = -(-end // piece.bar)
        self.bars = min(self.whole_bars, _MOST_BARS)
        while len(song_bytes(Score(held_in_memory(Path(), (text := self._written()).encode())), 0)) > BANK_BYTES:
            self.bars = self.bars * 7 // 8
        self.text = text

    def octaves_moved(self, role: str) -> int:
        middle = median(chord[0].key for chord in self._voices[role].chords)
        return -int(min(middle - ROLES[role].lowest, 0) // 12) + int(min(ROLES[role].highest - middle, 0) // 12)

    def _written(self) -> str:
        tracks = ["", *[line for role, voice in self._voices.items() for line in (*self._track(role, voice), "")]]
        used = {word[1:] for line in tracks for word in line.split() if word.startswith("@")}
        instruments = [f"instrument {name} {settings}" for name, settings in self._instruments.items() if name in used]
        return "\n".join([f"tempo {self._piece.tempo}", *["loop"] * self._loops, *instruments, *tracks])

    def _track(self, role: str, voice: Voice) -> Iterator[str]:
        """There are no bar lines, since a note may last across one. Each line starts near the start of a bar."""
        end, line_steps = self.bars * self._piece.bar, _BARS_A_LINE * self._piece.bar
        chords = [chord for chord in voice.chords if chord[0].start < end]
        loudest, shift = max(chord[0].velocity for chord in voice.chords), 12 * self.octaves_moved(role)
        lines: dict[int, list[str]] = {0: [*_rests(chords[0][0].start if chords else end)]}
        last: tuple[str, ...] = "", f"v{LOUDEST}"
        for chord, following in zip_longest(chords, chords[1:]):
            start, next_start = chord[0].start, following[0].start if following else end
            instrument, note = self._note(ROLES[role], chord, shift)
            level = LOUDEST if role == "bass" else 3 * round(2 + 3 * chord[0].velocity / loudest)
            # A drum's own envelope ends it. A player's tiny gap between two notes is left to the next one's attack.
            held = (
                next_start if role == "drums" or next_start - chord[0].end == 1 < chord[0].end - start else chord[0].end
            )
            steps = min(held - start, next_start - start, MOST_STEPS)
            now = f"@{instrument}", f"v{level}"
            words = [new for old, new in zip(last, now, strict=True) if new != old]
            lines.setdefault(start // line_steps, []).extend(
                [*words, f"{note}:{steps}", *_rests(next_start - start - steps)]
            )
            last = now
        yield f"# The {role}"
        yield from (f"{ROLES[role].channel} {' '.join(words)}" for words in lines.values() if words)

    def _note(self, role: Role, chord: list[Sound], shift: int) -> tuple[str, str]:
        """The instrument and the note. A chord becomes an arpeggio of up to three notes, within an octave."""
        if role.channel == "noise":
            return (drum := drum_of(chord[0])), _NOISES[drum]
        key, highest = chord[0].key + shift, _LOWEST_KEY + pitch_of(HIGHEST[role.channel])
        key += 12 * (-(min(key - _LOWEST_KEY, 0) // 12) + min(highest - key, 0) // 12)
        intervals = sorted({(sound.key - chord[0].key) % 12 for sound in chord})[:3]
        name = "-".join(map(str, ["chord", *intervals]))
        if intervals[1:] and len(self._instruments) < len(_INSTRUMENTS) + _MOST_CHORDS:
            self._instruments[name] = _SOFT.format(f"arpeggio {''.join(f'{step} {step} ' for step in intervals)}")
        return name if name in self._instruments else role.instrument, f"{_NAMES[key % 12]}{key // 12 - 1}"


def _rests(steps: int) -> Iterator[str]:
    return (f"r:{min(steps - start, MOST_STEPS)}" for start in range(0, steps, MOST_STEPS))

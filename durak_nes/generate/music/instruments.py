"""A score's instruments: how a note's volume and pitch change, frame by frame."""

import re
from math import lcm
from typing import Final, NamedTuple

from durak_nes.errors import DurakError, brief

MOST_VALUES: Final = 64
LOUDEST: Final = 15
# The driver counts a note's frames in one byte.
MOST_FRAMES: Final = 255
_VIBRATO_DELAY: Final = 12
# One swing of the vibrato in cents, for each step of its depth
_VIBRATO_WAVE: Final = (0, 6, 10, 10, 6, 0, -6, -10, -10, -6)
# Each envelope's name for one value, and the least and the greatest
_ENVELOPES: Final = {
    "volume": ("a volume", 0, LOUDEST),
    "arpeggio": ("an arpeggio's semitones", -48, 48),
    "pitch": ("a pitch's cents", -4800, 4800),
}
_SETTINGS: Final = ("duty", "vibrato")


class Envelope(NamedTuple):
    """A value for each frame. After the last, it goes on from `repeat_from`."""

    values: tuple[int, ...] = (0,)
    repeat_from: int = 0

    @property
    def cycle(self) -> int:
        return len(self.values) - self.repeat_from

    def at(self, frame: int) -> int:
        return self.values[min(frame, self.repeat_from + (frame - self.repeat_from) % self.cycle)]


class Instrument(NamedTuple):
    duty: int
    volume: Envelope
    # The vibrato's depth, in units of ten cents
    vibrato: int = 0
    # In semitones
    arpeggio: Envelope = Envelope()
    # In cents
    pitch: Envelope = Envelope()

    def frames(self) -> tuple[list[tuple[int, int]], int]:
        """Each frame's volume and its distance from the note in cents; and the frame from which they all repeat."""
        swing = (0,) * _VIBRATO_DELAY + tuple(self.vibrato * cents for cents in _VIBRATO_WAVE)
        vibrato = Envelope(swing, _VIBRATO_DELAY) if self.vibrato else Envelope()
        envelopes = self.volume, self.arpeggio, self.pitch, vibrato
        start = max(envelope.repeat_from for envelope in envelopes)
        count = start + lcm(*[envelope.cycle for envelope in envelopes])
        if count > MOST_FRAMES:
            raise DurakError(
                f"its envelopes repeat together only after {count} frames. The limit is {MOST_FRAMES}: "
                "make their repeating parts equally long."
            )
        values = [[envelope.at(frame) for envelope in envelopes] for frame in range(count)]
        return [(volume, 100 * semitones + cents + swung) for volume, semitones, cents, swung in values], start


def read_instrument(words: list[str]) -> Instrument:
    """From the words after the instrument's name."""
    parts: dict[str, list[str]] = {}
    for word in words:
        if word in (*_SETTINGS, *_ENVELOPES) and word not in parts:
            parts[word] = values = []
        elif parts and not word.isalpha():
            values.append(word)
        else:
            names = ", ".join([*_SETTINGS, *_ENVELOPES])
            raise DurakError(f"didn't expect {brief(word)}. An instrument may have each of these once: {names}.")
    if "volume" not in parts:
        raise DurakError("an instrument needs its volumes, such as `volume 12 10 8`.")
    duty, vibrato = (number(f"the {name}", " ".join(parts.get(name, "0")), 0, 3) for name in _SETTINGS)
    volume, arpeggio, pitch = (_envelope(name, parts.get(name, ["0"])) for name in _ENVELOPES)
    instrument = Instrument(duty, volume, vibrato, arpeggio, pitch)
    instrument.frames()
    return instrument


def _envelope(name: str, words: list[str]) -> Envelope:
    """What follows a | repeats. Without one, an arpeggio repeats whole, and the others hold their last value."""
    what, least, most = _ENVELOPES[name]
    values = tuple(number(what, word, least, most) for word in words if word != "|")
    if not 1 <= len(values) <= MOST_VALUES:
        raise DurakError(f"`{name}` takes from 1 to {MOST_VALUES} numbers, one a frame.")
    if words.count("|") > 1 or words[-1] == "|":
        raise DurakError(f"`{name}` may have one |, before the numbers that repeat.")
    return Envelope(values, words.index("|") if "|" in words else 0 if name == "arpeggio" else len(values) - 1)


def number(what: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,6}", text) or not least <= int(text) <= most:
        raise DurakError(f"{what} can't be {brief(text)}. Use a whole number from {least} to {most}.")
    return int(text)

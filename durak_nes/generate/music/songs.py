"""Scores as the sound driver's bytes.

A song is its tempo for each region and the song that follows it. Then come offsets: of each channel's track, of where
each track repeats from, and of each instrument. Then come the instruments and the tracks themselves.

In a track, a byte is a pitch, a rest, the end, a new length ($80 + steps - 1) or a new instrument ($C0 + its number).
A new level is its code, and then the level times 16.

An instrument is its count of frames, the frame that it repeats from, and whether it changes the pitch. Then it has each
frame's duty and volume. If it changes the pitch, each frame's semitones follow, and then each frame's bend.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

from durak_nes.errors import DurakError
from durak_nes.files import held_in_memory, read_bytes
from durak_nes.generate.ca65 import Source
from durak_nes.generate.data_banks import ENTRY_BYTES, DataBanks
from durak_nes.generate.game_tables import numbered
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.instruments import LOUDEST, Instrument
from durak_nes.generate.music.scores import CHANNELS, PITCHES, STEPS_A_BEAT, Note, Score, hertz
from durak_nes.journey.prizes import PRIZES


class Region(NamedTuple):
    cpu_hertz: float
    frame_cycles: float


REGIONS = {"ntsc": Region(1_789_773, 29_780.5), "pal": Region(1_662_607, 33_247.5), "dendy": Region(1_773_448, 35_464)}
# The tunes of the table, in the order in which they play. The last four exist only if a mod adds them.
TABLE_TUNES = ("table1", "table2", "table4", "table3", "table5", "table6", "table7", "table8")
EFFECTS = (
    *("cursor", "confirm", "cancel", "page", "buzz", "deal", "trump", "turn"),
    *("attack", "beat", "transfer", "take", "pass", "bito", "out", "hint"),
)
# Song 0 is silence.
SONGS = (
    "title",
    *TABLE_TUNES,
    *PRIZES["tune"][1:],
    "arrival",
    "endgame",
    "win",
    "lose",
    "draw",
    *[f"sfx-{name}" for name in EFFECTS],
)
LEVEL, REST, END, LENGTH, INSTRUMENT = 0x3F, 0x40, 0x41, 0x80, 0xC0
# Codes from $C0 up serve this many instruments. Any more use the spare codes between END and LENGTH.
LATER_INSTRUMENTS = 64
INSTRUMENT_CODES = (*range(INSTRUMENT, INSTRUMENT + LATER_INSTRUMENTS), *range(END + 1, LENGTH))
# With this bit in its number, a song starts after its introduction.
REPEAT = 0x80
# A bend counts 512ths of the note's period. Its top bit says that it shortens the period.
_BEND_PARTS, _SHORTENS = 512, 0x80
_HEADER = struct.Struct("<3HB8H")
_ABSENT = 0x8000


def song_constants() -> dict[str, int]:
    return {
        **numbered("song", SONGS, 1),
        **numbered("region", REGIONS),
        "SONG_NEXT": 2 * len(REGIONS),
        "SONG_TRACKS": 2 * len(REGIONS) + 1,
        "SONG_REPEATS": 2 * len(REGIONS) + 1 + 2 * len(CHANNELS),
        "SONG_INSTRUMENTS": _HEADER.size,
        "CODE_LEVEL": LEVEL,
        "CODE_REST": REST,
        "CODE_END": END,
        "CODE_INSTRUMENT": INSTRUMENT,
        "LATER_INSTRUMENTS": LATER_INSTRUMENTS,
    }


def song_numbers(inputs: Inputs) -> dict[str, int]:
    """The song number of each score that exists. Table tunes are numbered consecutively, skipping missing ones."""
    tunes = [name for name in TABLE_TUNES if f"music/{name}.txt" in inputs]
    others = {name: number for number, name in enumerate(SONGS, 1) if name not in TABLE_TUNES}
    numbers = others | {name: number for number, name in enumerate(tunes, SONGS.index(TABLE_TUNES[0]) + 1)}
    return dict(sorted(numbers.items(), key=lambda pair: pair[1]))


def song_source(inputs: Inputs, banks: DataBanks) -> Source:
    numbers = song_numbers(inputs)
    tunes = [name for name in numbers if name in TABLE_TUNES]
    entries = [bytes(ENTRY_BYTES)] * len(SONGS)
    for name, number in numbers.items():
        path = inputs[f"music/{name}.txt"]
        following = numbers[tunes[(tunes.index(name) + 1) % len(tunes)]] if name in tunes else 0
        entries[number - 1] = banks.add(_compiled(path, read_bytes(path), number, following), path)
    source = Source("RODATA")
    source.table("table_tune_count", [len(tunes)])
    source.segment("SOUND")
    # The silent song is in the driver's own bank, so that an NSF can play it whichever bank of songs is mapped.
    source.table("silence", _HEADER.pack(0, 0, 0, 0, *[_ABSENT] * 2 * len(CHANNELS)))
    source.address("song_directory", "silence")
    source.table("later_songs", b"\0" + b"".join(entries))
    # A volume at a level, indexed by the level times 16 plus the volume. Only a 0 in either gives silence.
    steps = range(LOUDEST + 1)
    source.table("volumes_at_levels", [-(-level * volume // LOUDEST) for level in steps for volume in steps])
    source.table("region_periods", range(0, PITCHES * len(REGIONS), PITCHES))
    periods = [round(cpu / 16 / hertz(pitch)) - 1 for cpu, _ in REGIONS.values() for pitch in range(PITCHES)]
    source.split_table("periods", periods)
    return source


@lru_cache(2 * len(SONGS))
def _compiled(path: Path, text: bytes, number: int, following: int) -> bytes:
    score = Score(held_in_memory(path, text))
    return song_bytes(score, number | REPEAT if score.loops else following)


def song_bytes(score: Score, following: int) -> bytes:
    steps_a_second = score.tempo * STEPS_A_BEAT / 60
    tempos = [round(0x10000 * steps_a_second * frame / cpu) for cpu, frame in REGIONS.values()]
    notes = [score.tracks[channel].notes if channel in score.tracks else [] for channel in CHANNELS]
    instruments = [*dict.fromkeys(note.instrument for note in chain(*notes) if note.instrument)]
    if len(instruments) > len(INSTRUMENT_CODES):
        raise DurakError(f"plays {len(instruments)} instruments. The limit is {len(INSTRUMENT_CODES)}.", score.path)
    parts = [*chain(*[_track(track, score.introduction, instruments) for track in notes]), *map(_frames, instruments)]
    # A song that is too long for these offsets is refused when it is stored.
    offsets = [min(at, _ABSENT) for at in accumulate(map(len, parts), initial=_HEADER.size + 2 * len(instruments))]
    tracks = [offsets[2 * index + part] if track else _ABSENT for part in (0, 1) for index, track in enumerate(notes)]
    directory = struct.pack(f"<{len(instruments)}H", *offsets[2 * len(CHANNELS) : -1])
    return _HEADER.pack(*tempos, following, *tracks) + directory + b"".join(parts)


def _track(notes: Sequence[Note], introduction: int, instruments: Sequence[Instrument]) -> tuple[bytes, bytes]:
    """One channel's introduction, and the rest."""
    count = sum(end <= introduction for end in accumulate(note.steps for note in notes))
    once, repeated = notes[:count], notes[count:]
    # The driver starts at the loudest level, and so must a channel that comes from its introduction.
    restore = bytes([LEVEL, LOUDEST << 4]) if any(note.level != LOUDEST for note in once) else b""
    return _codes(once, instruments) + restore, _codes(repeated, instruments) + bytes([END] * bool(notes))


def _codes(notes: Sequence[Note], instruments: Sequence[Instrument]) -> bytes:
    codes = []
    length, instrument, level = None, None, LOUDEST
    for note in notes:
        if note.steps != length:
            length = note.steps
            codes.append(LENGTH + length - 1)
        if note.instrument and note.instrument != instrument:
            instrument = note.instrument
            codes.append(INSTRUMENT_CODES[instruments.index(instrument)])
        if note.pitch is not None and note.level != level:
            level = note.level
            codes += LEVEL, level << 4
        codes.append(REST if note.pitch is None else note.pitch)
    return bytes(codes)


def _frames(instrument: Instrument) -> bytes:
    frames, repeat_from = instrument.frames()
    volumes = [instrument.duty << 6 | 0x30 | volume for volume, _ in frames]
    shifts = [cents for _, cents in frames] if any(cents for _, cents in frames) else []
    semitones = [round(cents / 100) % 256 for cents in shifts]
    stretches = [round(_BEND_PARTS * (2 ** ((100 * round(cents / 100) - cents) / 1200) - 1)) for cents in shifts]
    bends = [abs(parts) | _SHORTENS * (parts < 0) for parts in stretches]
    return bytes([len(frames), repeat_from, bool(shifts), *volumes, *semitones, *bends])

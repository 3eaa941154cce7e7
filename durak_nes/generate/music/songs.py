"""Scores as the sound driver's bytes.

A song is its tempo for each region, the song that follows it, and each channel's offset, then the tracks.
In a track, a byte is a pitch, a rest, the end, a new length ($80 + steps - 1) or a new instrument ($C0 + its number).
"""

import struct
from typing import NamedTuple

from durak_nes.errors import DurakError, Place
from durak_nes.generate.ca65 import Source
from durak_nes.generate.data_banks import ENTRY_BYTES, DataBanks
from durak_nes.generate.game_tables import numbered
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.scores import CHANNELS, MOST_STEPS, STEPS_A_BEAT, Instrument, Note, Score, Track, hertz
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
REST, END, LENGTH, INSTRUMENT = 0x40, 0x41, 0x80, 0xC0
# Codes from $C0 up serve this many instruments. Any more use the spare codes between END and LENGTH.
LATER_INSTRUMENTS = 64
INSTRUMENT_CODES = (*range(INSTRUMENT, INSTRUMENT + LATER_INSTRUMENTS), *range(END + 1, LENGTH))
VIBRATO_DELAY = 12
# The table of periods has an extra octave, because the triangle sounds an octave below a pulse of the same period.
PITCHES = 64 + 12
_HEADER = struct.Struct("<3HB4H")
_ABSENT = 0x8000


def song_constants() -> dict[str, int]:
    return {
        **numbered("song", SONGS, 1),
        **numbered("region", REGIONS),
        "VIBRATO_DELAY": VIBRATO_DELAY,
        "SONG_NEXT": 2 * len(REGIONS),
        "SONG_TRACKS": 2 * len(REGIONS) + 1,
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
    instruments: list[Instrument] = []
    numbers = song_numbers(inputs)
    tunes = [name for name in numbers if name in TABLE_TUNES]
    entries = [bytes(ENTRY_BYTES)] * len(SONGS)
    for name, number in numbers.items():
        score = Score(inputs[f"music/{name}.txt"])
        following = numbers[tunes[(tunes.index(name) + 1) % len(tunes)]] if name in tunes else 0
        entries[number - 1] = banks.add(_song(score, number if score.loops else following, instruments), score.path)
    if len(instruments) > len(INSTRUMENT_CODES):
        raise DurakError(
            f"with these, the scores have {len(instruments)} different instruments. "
            f"The limit is {len(INSTRUMENT_CODES)}: make some equal.",
            Place.among(*[path for name, path in inputs.modded.items() if name.startswith("music/")]),
        )
    source = Source("RODATA")
    source.table("table_tune_count", [len(tunes)])
    source.segment("SOUND")
    # The silent song is in the driver's own bank, so that an NSF can play it whichever bank of songs is mapped.
    source.table("silence", _HEADER.pack(0, 0, 0, 0, *[_ABSENT] * len(CHANNELS)))
    source.address("song_directory", "silence")
    source.table("later_songs", b"\0" + b"".join(entries))
    envelopes = [bytes(duty << 6 | 0x30 | volume for volume in volumes) for duty, volumes, _ in instruments]
    source.pointed_tables("instruments", envelopes or [b"\x30"])
    source.table("instrument_lasts", (len(envelope) - 1 for envelope in envelopes))
    source.table("instrument_vibratos", [instrument.vibrato for instrument in instruments] or [0])
    source.table("region_periods", range(0, PITCHES * len(REGIONS), PITCHES))
    periods = [round(cpu / 16 / hertz(pitch)) - 1 for cpu, _ in REGIONS.values() for pitch in range(PITCHES)]
    source.split_table("periods", periods)
    return source


def _song(score: Score, following: int, instruments: list[Instrument]) -> bytes:
    steps_a_second = score.tempo * STEPS_A_BEAT / 60
    tempos = [round(0x10000 * steps_a_second * frame / cpu) for cpu, frame in REGIONS.values()]
    offsets, tracks = [], b""
    for channel in CHANNELS:
        offsets.append(min(_HEADER.size + len(tracks), _ABSENT) if channel in score.tracks else _ABSENT)
        if channel in score.tracks:
            tracks += _track(score.tracks[channel], score.steps, instruments)
    return _HEADER.pack(*tempos, following, *offsets) + tracks


def _track(track: Track, steps: int, instruments: list[Instrument]) -> bytes:
    """One channel's bytes. A song ends as soon as any track does, so a short track is padded with rests."""
    rests = [Note(None, min(steps - at, MOST_STEPS), None) for at in range(track.steps, steps, MOST_STEPS)]
    codes = []
    length = instrument = None
    for note in track.notes + rests:
        if note.steps != length:
            length = note.steps
            codes.append(LENGTH + length - 1)
        if note.instrument and note.instrument != instrument:
            instrument = note.instrument
            if instrument not in instruments:
                instruments.append(instrument)
            codes.append(INSTRUMENT_CODES[instruments.index(instrument) % len(INSTRUMENT_CODES)])
        codes.append(REST if note.pitch is None else note.pitch)
    return bytes([*codes, END])

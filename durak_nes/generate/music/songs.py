"""Scores as the sound driver's bytes.

A song is its tempo for each region, the song that follows it, and each channel's offset, then the tracks.
In a track, a byte is a pitch, a rest, the end, a new length ($80 + steps - 1) or a new instrument ($C0 + its number).
"""

import struct
from typing import NamedTuple

from durak_nes.errors import DurakError
from durak_nes.generate.ca65 import Source
from durak_nes.generate.data_banks import DataBanks
from durak_nes.generate.game_tables import numbered
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.scores import CHANNELS, MOST_STEPS, STEPS_A_BEAT, Instrument, Note, Score, Track, hertz
from durak_nes.journey.prizes import PRIZES


class Region(NamedTuple):
    cpu_hertz: float
    frame_cycles: float


REGIONS = {"ntsc": Region(1_789_773, 29_780.5), "pal": Region(1_662_607, 33_247.5), "dendy": Region(1_773_448, 35_464)}
TABLE_TUNES = ("table1", "table2", "table4", "table3")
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
MOST_INSTRUMENTS = 64
VIBRATO_DELAY = 12
# The triangle takes its periods from an octave higher.
PITCHES = 64 + 12
_HEADER = struct.Struct("<3HB4H")
_ABSENT = 0x8000


def song_constants() -> dict[str, int]:
    return {
        **numbered("song", SONGS, 1),
        **numbered("region", REGIONS),
        "TABLE_TUNES": len(TABLE_TUNES),
        "VIBRATO_DELAY": VIBRATO_DELAY,
        "SONG_NEXT": 2 * len(REGIONS),
        "SONG_TRACKS": 2 * len(REGIONS) + 1,
        "CODE_REST": REST,
        "CODE_END": END,
        "CODE_INSTRUMENT": INSTRUMENT,
    }


def song_source(inputs: Inputs, banks: DataBanks) -> Source:
    instruments: list[Instrument] = []
    directory = banks.add(_HEADER.pack(0, 0, 0, 0, *[_ABSENT] * len(CHANNELS)), "silence")
    for name in SONGS:
        score = Score(inputs[f"music/{name}.txt"])
        following = TABLE_TUNES[(TABLE_TUNES.index(name) + 1) % len(TABLE_TUNES)] if name in TABLE_TUNES else None
        following = name if score.loops else following
        directory += banks.add(_song(score, SONGS.index(following) + 1 if following else 0, instruments), score.path)
    source = Source("SOUND")
    source.table("song_directory", directory)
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
    if len(instruments) > MOST_INSTRUMENTS:
        raise DurakError(f"{score.path}: all the scores together pass the limit of {MOST_INSTRUMENTS} instruments.")
    return _HEADER.pack(*tempos, following, *offsets) + tracks


def _track(track: Track, steps: int, instruments: list[Instrument]) -> bytes:
    """The song ends with its first track, so a short one is filled out with rests."""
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
            codes.append(INSTRUMENT + instruments.index(instrument) % MOST_INSTRUMENTS)
        codes.append(REST if note.pitch is None else note.pitch)
    return bytes([*codes, END])

"""`mod tune`."""

import random
from itertools import accumulate
from pathlib import Path

import mido
import pytest

from durak_nes.errors import DurakError
from durak_nes.generate.data_banks import DataBanks
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.midi import read_midi
from durak_nes.generate.music.scores import Score
from durak_nes.generate.music.songs import song_source

BEAT = 480
MELODY = [72, 74, 76, 77, 79, 77, 76, 74] * 2


def line(keys, beats=1.0, channel=0, start=0):
    """Each key may be a chord."""
    chords = [key if isinstance(key, tuple) else (key,) for key in keys]
    return [(start + at * beats, beats, key, channel) for at, chord in enumerate(chords) for key in chord]


def write_midi(*tracks, tempo=100):
    file = mido.MidiFile(ticks_per_beat=BEAT)
    file.add_track().append(mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(tempo)))
    for notes in tracks:
        events = [
            (round((at + beats * off) * BEAT), not off, key, on) for at, beats, key, on in notes for off in (0, 1)
        ]
        track, now = file.add_track(), 0
        for time, is_on, key, channel in sorted(events):
            track.append(mido.Message("note_on", note=key, velocity=90 * is_on, channel=channel, time=time - now))
            now = time
    file.save("tune.mid")


def played(channel, name="title"):
    """Each note's start in seconds, and its MIDI key."""
    score = Score(Path(f"mod/music/{name}.txt"))
    notes = score.tracks[channel].notes
    starts = accumulate((15 * note.steps / score.tempo for note in notes), initial=0)
    return [
        (round(start, 2), note.pitch + 33) for start, note in zip(starts, notes, strict=False) if note.pitch is not None
    ]


def keys(channel):
    return [key for _, key in played(channel)]


def test_a_band_is_shared_out_among_the_channels_and_the_rest_is_named(durak):
    chords, drums = line([(60, 64, 67), (59, 62, 67)] * 2, 4, 1), line([(36, 42), 42, (38, 42), 42] * 4, 1, 9)
    write_midi(line([24, 31] * 4, 2, 2), chords, line(MELODY), drums, line([100, 103], 0.5, 3))
    told = durak("mod", "tune", "title", "tune.mid")
    assert played("pulse1") == [(round(0.6 * at, 2), key) for at, key in enumerate(MELODY)]
    assert (keys("triangle"), keys("pulse2")) == ([48, 55] * 4, [60, 59] * 2)
    score = Score(Path("mod/music/title.txt"))
    assert [sorted({*note.instrument.arpeggio.values}) for note in score.tracks["pulse2"].notes[:2]] == [
        [0, 4, 7],
        [0, 3, 8],
    ]
    assert [note.pitch for note in score.tracks["noise"].notes[:4]] == [13, 1, 6, 1]
    assert (score.loops, "24 semitones higher" in told, "Left out: part 5." in told) == (True, True, True)
    durak("mod", "tune", "table1", "tune.mid", "--melody", 1)
    assert [key for _, key in played("pulse1", "table1")] == [60, 67] * 4
    assert not Score(Path("mod/music/table1.txt")).loops
    assert "Use one of: part 1, part 2" in durak("mod", "tune", "title", "tune.mid", "--melody", 4, fails=True)


def test_a_piano_on_one_track_is_split_into_three_voices(durak):
    write_midi(line(MELODY[::2], 2, start=8) + line([48, 43] * 4, 2, start=8) + line([(60, 64)] * 8, 2, start=8))
    durak("mod", "tune", "title", "tune.mid")
    assert (keys("pulse1"), keys("triangle"), keys("pulse2")) == (MELODY[::2], [48, 43] * 4, [60] * 8)
    assert played("pulse1")[0][0] == 0


def test_triplets_keep_their_time(durak):
    write_midi(line(MELODY, 1 / 3))
    durak("mod", "tune", "title", "tune.mid")
    assert [start for start, _ in played("pulse1")] == [round(0.2 * at, 2) for at in range(16)]


@pytest.mark.parametrize("seed", range(8))
def test_any_notes_give_a_score_that_fits(durak, seed):
    dice = random.Random(seed)
    count, beats = dice.choice([1, 30, 2500]), dice.choice([4, 900])
    write_midi(
        *[
            [
                (dice.uniform(0, beats), dice.choice([0.01, 0.3, 1, 40]), dice.randrange(128), channel)
                for _ in range(count)
            ]
            for channel in (0, *dice.sample([1, 2, 9], dice.randrange(4)))
        ],
        tempo=dice.choice([5, 100, 900]),
    )
    durak("mod", "tune", "title", "tune.mid")
    assert played("pulse1")
    song_source(Inputs.find(Path("mod")), DataBanks())


def test_a_damaged_file_gives_a_score_or_a_message():
    write_midi(line(MELODY), line([48] * 4, 4, 1))
    whole, dice, refused = Path("tune.mid").read_bytes(), random.Random(0), 0
    for _ in range(600):
        data = bytearray(whole[: dice.choice([None, dice.randrange(1, len(whole))])])
        data[dice.randrange(len(data))] = dice.choice([0, 0xFF, 0xF0, dice.randrange(256)])
        Path("tune.mid").write_bytes(data)
        try:
            assert read_midi(Path("tune.mid")).parts
        except DurakError:
            refused += 1
    assert 100 < refused < 550


def test_another_instrument_takes_up_the_melody_while_the_lead_rests(durak):
    answer = [67, 65, 64, 62] * 2
    write_midi(line(MELODY) + line(MELODY, start=24), line(answer, 1, 1, 16), line([40] * 10, 4, 2))
    assert "Left out: nothing." in durak("mod", "tune", "title", "tune.mid")
    assert keys("pulse1") == MELODY + answer + MELODY

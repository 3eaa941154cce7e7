"""Sound recorded from Nestopia, against the scores."""

from array import array
from itertools import accumulate, groupby
from math import log2

import numpy as np
import pytest

from durak_nes.ai.weights import Weights
from durak_nes.game.rules import DEFEND, Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.scores import HIGHEST, PITCHES, Score, hertz, pitch_of
from durak_nes.generate.music.songs import REGIONS, SONGS
from durak_nes.harness.emulator import RIGHT, SAMPLE_RATE, A, B
from durak_nes.harness.staging import find_position, thrifty
from durak_nes.rom.build import build_rom
from tests.cartridge.console import Console

MIXER = {"pulse1": "sq1", "pulse2": "sq2", "triangle": "tri", "noise": "noise"}


def solo(channel):
    return {f"audio_vol_{name}": "100" if key == channel else "0" for key, name in MIXER.items()}


def request(nes, name, variable="music_request"):
    nes.ram[nes.rom.symbols[variable].address] = SONGS.index(name) + 1


def record(nes, frames):
    """A row of samples for each frame."""
    nes.sound = array("h")
    nes.run(frames)
    return np.array(nes.sound[::2], float).reshape(frames, -1)


def frequency(samples, near):
    """The strongest within four semitones, if it is among the strongest of all."""
    spectrum = np.abs(np.fft.rfft((samples - samples.mean()) * np.hanning(len(samples)), 1 << 18))
    hertzes = np.fft.rfftfreq(1 << 18, 1 / SAMPLE_RATE)
    nearby = spectrum * (np.abs(hertzes / near - 1.03) < 0.23)
    return hertzes[nearby.argmax()] if nearby.max() > spectrum[hertzes > 50].max() / 2 else 1


@pytest.mark.parametrize("region", REGIONS)
@pytest.mark.parametrize(
    ("song", "channel"), [("title", "pulse1"), ("win", "triangle"), ("table1", "pulse2"), ("lose", "pulse1")]
)
@pytest.mark.long(after=1)
def test_recorded_pitches_are_within_15_cents_and_fall_where_the_tempo_puts_them(power_on, region, song, channel):
    nes, score = power_on(region=region, **solo(channel)).nes, Score(Inputs.find()[f"music/{song}.txt"])
    step_frames = 15 / score.tempo * REGIONS[region].cpu_hertz / REGIONS[region].frame_cycles
    request(nes, song)
    sound = record(nes, min(round(score.steps * step_frames) + 2, 900))
    notes = score.tracks[channel].notes
    cents = []
    for note, start in zip(notes, accumulate((note.steps for note in notes), initial=0), strict=False):
        first = round(start * step_frames) + 2
        last = first - 3 + min(round(note.steps * step_frames), 9)
        if note.pitch is not None and first + 4 < last < len(sound):
            cents.append(1200 * log2(frequency(sound[first:last].ravel(), hertz(note.pitch)) / hertz(note.pitch)))
    assert len(cents) >= 5
    assert max(map(abs, cents)) <= 15


@pytest.mark.parametrize("region", REGIONS)
def test_the_recorded_tempo_is_within_2_percent(power_on, region):
    nes, score = power_on(region=region, **solo("noise")).nes, Score(Inputs.find()["music/title.txt"])
    request(nes, "title")
    loudness = record(nes, 700).std(axis=1)
    onsets = np.flatnonzero((loudness[1:] > 2 * loudness[:-1] + 30)[3:]) + 4
    # The first 48 strokes are eighth notes.
    seconds = (onsets[47] - onsets[0]) * REGIONS[region].frame_cycles / REGIONS[region].cpu_hertz
    assert 47 / 2 / seconds * 60 == pytest.approx(score.tempo, rel=0.02)


def test_every_note_that_a_score_may_hold_has_a_period_within_15_cents(rom):
    low, high = (rom.table(f"periods_{half}", PITCHES * len(REGIONS)) for half in ("lo", "hi"))
    for index, region in enumerate(REGIONS.values()):
        for channel, highest in HIGHEST.items():
            octave, divisor = (12, 32) if channel == "triangle" else (0, 16)
            for pitch in range(pitch_of(highest) + 1):
                at = index * PITCHES + pitch + octave
                period = high[at] << 8 | low[at]
                assert 8 <= period < 0x800
                assert abs(1200 * log2(region.cpu_hertz / divisor / (period + 1) / hertz(pitch))) <= 15


def test_an_effect_borrows_its_channel_and_the_tune_comes_back_in_its_place(power_on):
    takes = []
    for interrupted in (False, True):
        nes = power_on(**solo("pulse2")).nes
        request(nes, "table1")
        nes.run(60)
        if interrupted:
            request(nes, "sfx-take", "effect_request")
        takes.append(record(nes, 240).std(axis=1))
    assert not np.allclose(takes[0][:25], takes[1][:25], rtol=0.2)
    assert np.corrcoef(takes[0][50:], takes[1][50:])[0, 1] > 0.98
    assert takes[0][50:].max() > 100


def test_actions_sound_and_the_options_silence_music_and_sound_apart(resume):
    position = find_position(
        Rules(), thrifty, lambda game: game.phase == DEFEND and game.seat == 0 and len(game.legal) == 1
    )

    def loudness(button, **options):
        pilot = resume(position, **options)
        pilot.run(60)
        pilot.nes.pads[0] = button
        return record(pilot.nes, 12).std(axis=1).max()

    assert loudness(0, option_sound=1) > 50
    assert loudness(0, option_music=1) < 5
    assert all(loudness(button, option_music=1) > 50 for button in (RIGHT, A, B))
    assert loudness(A, option_music=1, option_sound=1) < 5


def test_the_table_tunes_follow_each_other_and_jingles_end(power_on):
    nes = power_on().nes
    request(nes, "table1")
    nes.run(2)
    assert nes.read("songs", 2)[1] == SONGS.index("table2") + 1
    request(nes, "draw")
    assert record(nes, 60).std() > 50
    nes.run(600)
    assert record(nes, 30).std() < 5


@pytest.fixture
def written(cache, tmp_path):
    """Plays a score as the title's. Gives each frame's volume and period on the first pulse channel."""

    def play(score, frames):
        (tmp_path / "music").mkdir()
        (tmp_path / "music/title.txt").write_text(score)
        console, high, heard = Console(build_rom(Inputs.find(tmp_path), Weights(), cache)), 0, []
        console.run(frames)
        for access in console.writes(0x4000, 0x4002, 0x4003):
            if access.address == 0x4000:
                volume = access.value & 15
            elif access.address == 0x4002:
                heard.append((volume, high | access.value))
            else:
                high = (access.value & 7) << 8
                heard[-1] = volume, high | heard[-1][1] & 0xFF
        return heard

    return play


def cents_from(name, periods):
    return [1200 * log2(REGIONS["ntsc"].cpu_hertz / 16 / (period + 1) / hertz(pitch_of(name))) for period in periods]


@pytest.mark.parametrize("depth", [1, 3])
def test_vibrato_bends_a_long_note_by_ten_cents_a_step(written, depth):
    _, periods = zip(*written(f"tempo 30\ninstrument v vibrato {depth} volume 9\npulse1 @v c4:64\n", 70), strict=True)
    assert len(set(periods[:12])) == 1
    cents = cents_from("c4", periods)
    assert (max(cents), min(cents)) == pytest.approx((10 * depth, -10 * depth), abs=5)


def test_the_envelopes_add_up_and_each_repeats_from_its_own_place(written):
    instrument = "instrument a volume 15 12 | 9 6 arpeggio 0 4 7 pitch -1250 -340 -45 20"
    volumes, periods = zip(*written(f"tempo 30\n{instrument}\npulse1 @a c4:64\n", 70)[:40], strict=True)
    assert volumes == (15, 12, *[9, 6] * 19)
    wanted = [(0, 400, 700)[frame % 3] + (-1250, -340, -45, 20)[min(frame, 3)] for frame in range(40)]
    assert cents_from("c4", periods) == pytest.approx(wanted, abs=6)


def test_an_introduction_is_played_once_and_each_note_has_its_level(written):
    lines = "tempo 300", "instrument a volume 12", "pulse1 @a v5 c4:1 v10 d4", "loop here", "pulse1 e4 v15 f4 v1 g4"
    heard = [note for note, _ in groupby(written("\n".join(lines), 70))][:8]
    assert [volume for volume, _ in heard] == [4, 8, 8, 12, 1, 8, 12, 1]
    assert [round(cents / 100) for cents in cents_from("c4", dict(map(reversed, heard)))] == [0, 2, 4, 5, 7]
    assert heard[2:5] == heard[5:]


@pytest.mark.parametrize("song", ["table1", "table4"])
@pytest.mark.long
def test_the_bass_is_not_most_of_the_sound(power_on, song):
    energies = {}
    for channel in MIXER:
        request(nes := power_on(**solo(channel)).nes, song)
        spectrum = np.abs(np.fft.rfft(record(nes, 900).ravel())) ** 2
        energies[channel] = spectrum[20 * 15 :].sum()  # what lies above 20 Hz
    assert energies["triangle"] < 0.5 * sum(energies.values())

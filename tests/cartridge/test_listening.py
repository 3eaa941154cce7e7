"""The music outside a game: WAV files, the NSF in a player that is not ours, and the jukebox."""

import ctypes
import ctypes.util
import signal
import wave
from math import log2
from pathlib import Path

import numpy as np
import pytest

from durak_nes.ai.weights import Weights
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.scores import hertz, pitch_of
from durak_nes.generate.music.songs import SONGS, song_numbers
from durak_nes.harness.emulator import DOWN, SAMPLE_RATE, START, UP, A, B, Emulator
from durak_nes.harness.listening import recording
from durak_nes.harness.staging import profile_battery
from durak_nes.rom.build import build_rom
from durak_nes.rom.nsf import nsf
from tests.cartridge.test_sound import frequency, record
from tests.samples import CASES

NOTES = "a4", "e5", "c5"
# Half a second a note
SCORE = f"tempo 120\ninstrument plain duty 2 volume 12\npulse1 @plain {NOTES[0]}:4 {' '.join(NOTES[1:])}\n"


@pytest.fixture(scope="module")
def modded(tmp_path_factory, cache):
    """With a gap in the tunes' numbers, and many instruments."""
    (music := tmp_path_factory.mktemp("mod") / "music").mkdir()
    (music / "table6.txt").write_text(SCORE)
    voices = [f"instrument i{n} volume 9 {n % 16} {n // 16} 9\npulse1 @i{n} a4:1" for n in range(64)]
    (music / "table1.txt").write_text("\n".join(["tempo 120", *voices]))
    return (inputs := Inputs.find(music.parent)), build_rom(inputs, Weights(), cache)


def assert_the_score(samples, times=1):
    for at, note in enumerate(NOTES * times):
        middle, wanted = samples[round((at + 0.3) * SAMPLE_RATE / 2) :][: SAMPLE_RATE // 5], hertz(pitch_of(note))
        assert abs(1200 * log2(frequency(middle.astype(float), wanted) / wanted)) < 15


def played_by_gme(data, tracks, seconds):
    if not (name := ctypes.util.find_library("gme")):
        pytest.skip("libgme is needed: sudo apt install libgme0")
    gme, player = ctypes.CDLL(name), ctypes.c_void_p()
    for call in (gme.gme_open_data, gme.gme_start_track, gme.gme_play, gme.gme_warning):
        call.restype = ctypes.c_char_p
    assert gme.gme_open_data(data, ctypes.c_long(len(data)), ctypes.byref(player), SAMPLE_RATE) is None
    gme.gme_ignore_silence(player, 1)
    for track in tracks:
        samples = (ctypes.c_short * (2 * round(seconds * SAMPLE_RATE)))()
        assert gme.gme_start_track(player, track) is gme.gme_play(player, len(samples), samples) is None
        assert gme.gme_warning(player) is None
        yield np.array(samples[::2])
    gme.gme_delete(player)


@pytest.mark.parametrize("region", ["ntsc", "pal"])
def test_listen_records_a_mods_score_once_through(durak, modded, core, region):
    durak("listen", "music/Table6.txt", "--mod", modded[0]["music/table6.txt"].parent.parent, "--region", region)
    with wave.open("build/table6.wav") as sound:
        assert sound.getframerate() == SAMPLE_RATE
        samples = np.frombuffer(sound.readframes(10 * SAMPLE_RATE), np.int16)
    assert len(samples) / SAMPLE_RATE == pytest.approx(1.5, abs=0.05)
    assert_the_score(samples)


def test_listen_names_the_scores_and_spares_a_composers_own_recording(durak, core):
    assert "table4, table3, train" in durak("listen", "table5", fails=True)
    for _ in ("made", "and made again"):
        durak("listen", "sfx-take", "-o", "take.wav")
    with wave.open("mine.wav", "wb") as sound:
        sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
    durak("listen", "win", "-o", "mine.wav", fails=True)


def test_the_nsf_plays_every_score_in_another_player(modded):
    inputs, rom = modded
    names, data = list(song_numbers(inputs)), nsf(rom, inputs)
    sounds = dict(zip(names, played_by_gme(data, range(len(names)), 1.5), strict=True))
    assert all(np.ptp(sound) > 300 for sound in sounds.values())
    assert len({sound.tobytes() for sound in sounds.values()}) == len(names) == data[6]
    assert_the_score(next(played_by_gme(data, [names.index("table6")], 3)), times=2)


def test_the_build_writes_the_nsf(durak, rom):
    durak("build", "--nsf")
    assert Path("build/durak.nsf").read_bytes() == nsf(rom, Inputs.find())


def playing(nes):
    return SONGS[nes["music_playing"] - 1]


def test_the_jukebox_plays_each_tune_that_is_open(power_on):
    pilot = power_on()
    pilot.choose("jukebox")
    heard = []
    for button in (A, START) * 5:
        pilot.press(button)
        pilot.press(button)
        assert record(pilot.nes, 40).std() > 100
        heard.append(playing(pilot.nes))
        pilot.press(DOWN)
    assert heard == ["title", "table1", "table2", "table4", "table3", "endgame", "train", "win", "lose", "draw"]
    pilot.press(B)
    assert pilot.screen == "more"
    pilot.back_to_title()
    assert playing(pilot.nes) == "title"


def test_the_jukebox_has_a_mods_tune_and_those_that_were_won(power_on, modded):
    pilot = power_on(modded[1], battery=profile_battery(leg_stars=bytes([7] * 12)))
    pilot.choose("jukebox")
    assert {"tango", "polka", "arrival", "table5"} < set(pilot.lines)
    assert "table6" not in pilot.lines
    pilot.point_at("endgame")
    pilot.press(UP)
    pilot.nes.pads[0] = A
    sound = record(pilot.nes, 100).ravel()
    assert_the_score(sound[3 * SAMPLE_RATE // 60 :])


def test_a_score_of_hours_is_refused_before_it_is_recorded(durak):
    assert "title.txt: lasts " in durak("listen", "title", "--mod", CASES / "mods/slow-mod", fails=True)


@pytest.mark.usefixtures("core")
def test_ctrl_c_stops_a_recording_within_a_second_of_the_consoles_time(rom, monkeypatch):
    frames, hear = [], Emulator._hear

    def interrupted(nes, *arguments):
        if nes.sound is not None:
            frames.append(signal.raise_signal(signal.SIGINT))
        return hear(nes, *arguments)

    monkeypatch.setattr(Emulator, "_hear", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        recording(rom, 1, 20)
    signal.signal(signal.SIGINT, usual)
    assert 0 < len(frames) <= 60

"""Saves as emulators keep them."""

import gzip
import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from durak_nes.rom.files import save_rom
from durak_nes.rom.launch import run_emulator
from durak_nes.saves.battery import last_game
from tests.lab.test_bots import wait_for
from tests.samples import CASES

SAVE = (CASES / "version-1.sav").read_bytes()


def rzip(data, size):
    chunks = [zlib.compress(data[at : at + size]) for at in range(0, len(data), size)]
    body = b"".join(struct.pack("<I", len(chunk)) + chunk for chunk in chunks)
    return struct.pack("<8sIQ", b"#RZIPv\1#", size, len(data)) + body


FORMS = {
    "durak.ram": SAVE,
    "durak.prb": SAVE,
    "durak (copy)": SAVE,
    "padded.sav": SAVE + b"\xff" * 0x6000,
    "durak.sav.gz": gzip.compress(SAVE),
    "chunks.srm": rzip(SAVE, 3000),
}
BAD = {
    "short.sav": (SAVE[:100], "shorter than 8192 bytes"),
    "blank.ram": (bytes(8192), "no whole Durak save"),
    "cut.gz": (gzip.compress(SAVE)[:40], "shorter than"),
    "spoilt.srm": (rzip(SAVE, 8192)[:26] + b"\xff" * 99, "compressed, and damaged"),
    "bomb.sav": (gzip.compress(bytes(50 << 20), 1), "no whole Durak save"),
}


@pytest.mark.parametrize("name", FORMS)
def test_replay_reads_a_save_in_any_form_under_any_name(durak, name):
    Path(name).write_bytes(FORMS[name])
    expected = durak("replay", CASES / "version-1.sav")
    assert durak("replay", name) == durak("replay", "-", stdin=FORMS[name]) == expected


@pytest.mark.parametrize("name", ["padded-32k.sav", "compressed.srm"])
def test_replay_reads_real_saves(durak, name):
    assert "Bout 2: " in durak("replay", CASES / name)


@pytest.mark.parametrize("name", BAD)
def test_a_bad_save_gets_its_cause(durak, name):
    Path(name).write_bytes(BAD[name][0])
    assert BAD[name][1] in durak("replay", name, fails=True)


def test_replay_names_the_card_that_was_beaten(durak):
    game = '{"rules": {"deck": 24, "players": 2, "transfer": "play"}, "leader": 0, "deck": [%s], "moves": [%s]}'
    deck = "JC JH KC 9C 9D 9H 9S 10C 10D 10H 10S JD JS QC QD QH QS KD KH KS AC AD AH AS"
    lists = [", ".join(f'"{word}"' for word in words) for words in (deck.split(), ["JC", "transfer JH", "KC"])]
    assert "transfers with JH\n  seat 0 beats JC with KC\n" in durak("replay", "-", stdin=game % tuple(lists))


def cpu_ticks(process):
    """In hundredths of a second, as Linux counts them."""
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]))


@pytest.mark.long
def test_mednafen_keeps_one_save_across_rebuilds(rom, tmp_path, monkeypatch):
    mednafen = shutil.which("mednafen", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not mednafen:
        pytest.skip("Mednafen is needed: sudo apt install mednafen")
    for name, value in {"MEDNAFEN_HOME": tmp_path, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}.items():
        monkeypatch.setenv(name, str(value))
    Path("sav").mkdir()
    Path(f"sav/durak.{'a' * 32}.sav").write_bytes(SAVE)

    def run_briefly(command, check):
        """It writes its save on the way out, and has run the game once it has used half a second more of CPU."""
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            next(line for line in process.stdout if b"Initializing video" in line)
            started = cpu_ticks(process)
            assert wait_for(lambda: cpu_ticks(process) > started + 50)
            process.terminate()
            process.communicate(timeout=30)
        return process

    monkeypatch.setattr(subprocess, "run", run_briefly)
    for weight in (b"\1", b"\2"):
        save_rom(rom.patched("weights", weight), Path("durak.nes"))
        run_emulator([mednafen, "-sound", "0", "-video.driver", "softfb"], Path("durak.nes"))
    assert sorted(path.name for path in Path("sav").glob("*.sav")) == [f"durak.{'a' * 32}.sav", "durak.sav"]
    played = Path("sav/durak.sav").read_bytes()
    assert played != SAVE
    assert last_game(played, "") == last_game(SAVE, "")

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.generate.game_tables import weights_table
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.rom import build, launch
from durak_nes.rom.files import save_rom
from durak_nes.rom.image import Rom
from tests.samples import position

ROM = Path("build/durak.nes")


def test_a_build_gives_the_same_bytes_with_symbols_space_and_hash(durak, rom):
    output = durak("build", "--headerless")
    assert ROM.read_bytes() == rom.data
    assert all(words in output for words in ("Weights: the defaults", "ai: ", "zero page: ", rom.sha256))
    assert rom.data[16:] == ROM.with_suffix(".prg").read_bytes() + ROM.with_suffix(".chr").read_bytes()
    assert f"${rom.symbols['reset'].address:04X}#reset#" in Path("build/durak.nes.1F.nl").read_text()
    assert "#choose_move#" in Path("build/durak.nes.C.nl").read_text()


def test_a_changed_weight_is_linked_without_assembling_anything_else(durak, rom, monkeypatch):
    durak("build")
    tools, run = [], build.run_cc65
    monkeypatch.setattr(build, "run_cc65", lambda *words, cwd: (tools.append(words[1]), run(*words, cwd=cwd)))
    durak("weights", "set", "Nina.value.trump", 0)
    durak("weights", "set", "nina.lead.trump", 0)
    assert "nina.value.trump = 0" in durak("build")
    assert tools == ["ca65", "ld65"]
    changed = Rom.load(ROM)
    assert changed.data == rom.patched("weights", weights_table(Weights.load(Path("weights.toml")))).data
    moves = [CartridgePlayer(Machine(changed), who).choose(position("AC 6H"), Stream(0)) for who in ("nina", "oleg")]
    assert [*map(move_name, moves)] == ["6H", "AC"]
    durak("weights", "reset")
    durak("build")
    assert ROM.read_bytes() == rom.data


def test_bad_weights_leave_the_file_and_the_last_good_rom(durak, rom):
    durak("build")
    Path("weights.toml").write_text(text := "# mine\nnormal.lead.pair = 3\n")
    for name, value, words in (("normal.lead.pear", 1, "Did you mean"), ("normal.lead.pair", -1, "from 0 to 255")):
        assert words in durak("weights", "set", name, value, fails=True)
    assert Path("weights.toml").read_text() == text
    Path("weights.toml").write_text("normal.lead.pair = \n")
    assert "weights.toml: not valid TOML" in durak("build", fails=True)
    assert "missing.toml: No such file" in durak("build", "--weights", "missing.toml", fails=True)
    assert ROM.read_bytes() == rom.data


def test_weights_show_lists_value_default_range_and_meaning(durak):
    durak("weights", "set", "normal.lead.trump", 77)
    entry = json.loads(durak("weights", "show", "--json"))["normal.lead.trump"]
    default = Weights().profile("normal")["lead.trump"]
    assert entry.pop("source") == "your file"
    assert entry == {"value": 77, "default": default, "min": 0, "max": 255, "help": "Further cost of leading a trump"}
    assert f"normal.lead.trump *77 {default} 0-255 your file Further cost" in " ".join(durak("weights", "show").split())
    assert json.loads(durak("weights", "show", "boris", "--json"))["boris.lead.trump"]["value"] == 77


@pytest.mark.long
def test_a_mod_is_copied_previewed_and_built(durak, rom):
    durak("mod", "init")
    durak("preview", "-o", "before.png")
    assert "Mod: mod/chr/arrival.png" in durak("build")
    assert ROM.read_bytes() == rom.data
    text = Path("mod/text/en.txt")
    text.write_text(edited := text.read_text("utf-8").replace("Catch!", "Hop!"), "utf-8")
    Path("mod/hard.tables").write_bytes(bytes(Network.of(rom.network().cells[::-1])))
    assert "kept" in durak("mod", "init")
    assert text.read_text("utf-8") == edited
    durak("preview", "-o", "after.png")
    assert Image.open("before.png").tobytes() != Image.open("after.png").tobytes()
    Path("mod").rename("other")
    assert "holds nothing" in durak("build", "--mod", "build", fails=True)
    durak("build", "--mod", "other")
    assert Rom.load(ROM).network().cells == rom.network().cells[::-1]
    assert Rom.load(ROM).prg[0x20000:] != rom.prg[0x20000:]


@pytest.mark.long
def test_an_ascii_locale_and_paths_with_spaces_and_cyrillic(rom):
    (folder := Path("мои игры")).mkdir()
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    (folder / "мои веса.toml").write_text("# ничего\n", "utf-8")
    for words in (
        ["mod", "init", "мой мод"],
        ["build", "--mod", "мой мод", "--weights", "мои веса.toml", "-o", "дурак 1.nes"],
    ):
        subprocess.run([sys.executable, "-m", "durak_nes", *words], cwd=folder, env=environment, check=True)
    assert Rom.load(folder / "дурак 1.nes").data == rom.data


def test_play_opens_the_named_emulator(durak, rom):
    durak("play", "--emulator", """sh -c 'cp "$0" opened.nes'""")
    assert Path("opened.nes").read_bytes() == rom.data
    assert "'nowhere' was not found" in durak("play", "--emulator", "nowhere", fails=True)


def test_play_with_no_emulator_tries_the_browser_and_then_names_one(durak, monkeypatch):
    monkeypatch.setattr(launch, "EMULATORS", ())
    monkeypatch.setattr(launch, "MAC_APPS", ())
    monkeypatch.setattr("durak_nes.web.jsnes.script_and_licence", lambda: ("", ""))
    opened = []
    monkeypatch.setattr(launch, "open_in_browser", opened.append)
    assert "Install Mesen or FCEUX" in durak("play", fails=True)
    assert opened == [(page := Path("build/durak.html").absolute()).as_uri()]
    assert page.read_text("utf-8").startswith("<!DOCTYPE html>")


@pytest.mark.long
def test_screenshots_saves_every_screen_and_a_bout_in_each_language(durak, core):
    Path("mod").mkdir()
    Path("mod/mod.txt").write_text("[mod]\nlanguages = ru en")
    durak("screenshots", "--scale", 1)
    english, russian = (
        {path.name: path.read_bytes() for path in Path("build/screens", code).iterdir()} for code in ("en", "ru")
    )
    assert all(name.startswith("rules-") for name in english.keys() ^ russian.keys())
    assert len({*english.values(), *russian.values()}) == len(english) + len(russian) > 50
    assert Image.open("build/screens/en/bout.gif").n_frames > 30


@pytest.mark.parametrize("output", ["build", "durak.dbg"])
def test_an_output_that_cannot_be_a_rom_is_refused(durak, output):
    os.mkdir("build")
    assert output in durak("build", "-o", output, fails=True)


def test_a_rom_without_its_symbols_is_refused(durak, rom):
    save_rom(rom, ROM)
    shutil.copy(ROM, "alone.nes")
    assert "alone.dbg, are missing" in durak("verify", "--rom", "alone.nes", fails=True)

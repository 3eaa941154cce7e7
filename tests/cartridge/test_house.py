"""A mod's own table and weights."""

import base64
from pathlib import Path

import pytest

from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.dealer.seats import kind_code
from durak_nes.game.rules import Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.emulator import START
from durak_nes.rom.build import build_rom
from durak_nes.rom.image import Rom
from durak_nes.web.facts import facts

TABLE = "[table]\nyou = Nina\nwith = vera hard, oleg,  masha easy\nrules = deck 24, transfer play\nmatch = 3\n"


def write_mod(text):
    Path("mod").mkdir(exist_ok=True)
    Path("mod/mod.txt").write_text(text)


@pytest.mark.parametrize("on_page", [False, True])
def test_a_first_boot_offers_the_houses_table(power_on, cache, on_page):
    write_mod(f"[mod]\ntitle = Ours\n{TABLE}")
    rom = build_rom(Inputs.find(Path("mod")), Weights(), cache)
    pilot = power_on(rom, battery=base64.b64decode(facts(rom)["languages"]["ru"]["firstSave"]) * on_page)
    pilot.choose("play")
    pilot.press(START)
    assert pilot.game().rules == Rules(deck=24, players=4, transfer="play")
    assert [CHARACTERS[at] for at in pilot.nes.read("characters", 4)] == ["nina", "vera", "oleg", "masha"]
    assert [*pilot.nes.read("kinds", 4)] == [*map(kind_code, ("pad_1", "hard", "normal", "easy"))]
    assert (pilot.nes["match_length"], pilot.nes["option_character"], pilot.nes["language"]) == (3, 1, on_page)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Nina", "Grandma", "line 2: you can't be 'Grandma'. Use one of: sasha, nina"),
        ("vera", "nina", "line 3: nina has a seat already"),
        ("vera hard", "conductor", "line 3: with can't be 'conductor'"),
        ("deck 24", "players 3", "line 4: `with` makes 4 players"),
        ("match", "mach", "Under [table], use: you, with, rules, match"),
    ],
)
def test_a_bad_table_is_named_by_its_line(durak, old, new, words):
    write_mod(TABLE.replace(old, new))
    assert words in durak("build", fails=True)


def test_a_characters_weights_travel_in_the_mod_and_the_users_own_count_for_more(durak):
    Path("gift").mkdir()
    for name, value in (("nina.lead.trump", 7), ("oleg.lead.trump", 8)):
        durak("weights", "set", name, value, "--weights", "gift/weights.toml")
    durak("weights", "set", "oleg.lead.trump", 9)
    durak("build", "--mod", "gift")
    wanted = bytes(Weights({"nina.lead.trump": 7, "oleg.lead.trump": 9}))
    assert Rom.load(Path("build/durak.nes")).table("weights", len(wanted)) == wanted

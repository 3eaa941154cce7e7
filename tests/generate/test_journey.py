"""A mod's journey."""

from pathlib import Path

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.game.rules import Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.emulator import START, A
from durak_nes.harness.staging import profile_battery
from durak_nes.journey.legs import Journey
from durak_nes.lab.players import Roster
from durak_nes.lab.riding import Rider
from durak_nes.rom.build import build_rom
from tests.cartridge.screen import Screen
from tests.samples import CASES, JOURNEY

TRAM = """[journey]
traveller = Vera
map = 20 40

[leg.depot]
to = The depot
about = A short ride
map = 200, 90
with = sasha easy, conductor
rules = deck 24, transfer play
feats = transfer, heap
story = sasha: Is this a tram?
"""


def test_a_mod_makes_another_journey_which_every_language_can_ride(power_on, cache):
    Path("mod/text").mkdir(parents=True)
    Path("mod/journey.txt").write_bytes(b"\xef\xbb\xbf" + TRAM.replace("\n", "\r\n").encode())
    Path("mod/text/ru.txt").write_text("[leg.depot]\nto = Депо\n[leg.dpot]\nto = Депо\n", "utf-8")
    rom = build_rom(Inputs.find(Path("mod")), Weights(), cache)
    assert [notice.partition(": ")[2] for notice in rom.notices if "still in English" not in notice] == [
        "the journey has no [leg.dpot], so this is not used."
    ]
    # A save from the longer journey
    pilot = power_on(rom, battery=profile_battery(option_language=1, arrival=9, leg_stars=bytes([0, 7, 7])))
    pilot.choose("train")
    assert all(map(Screen(pilot.nes).find, ("1. Депо", "A short ride")))
    pilot.press(A)
    assert Screen(pilot.nes).find("Is this a tram?")
    pilot.press(START)
    assert (pilot.game().rules, pilot.nes.read("characters", 3)) == (Rules(deck=24, transfer="play"), bytes([5, 0, 6]))
    Screen(pilot.nes).check_table(pilot.game())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("sasha easy", "vera", "line 9: vera has a seat already"),
        ("sasha easy", "kolya", "with can't be 'kolya'"),
        ("conductor", "conductor easy", "Use one of: hard"),
        ("deck 24", "deck 25", "line 10: deck can't be"),
        ("deck 24", "teams on", "teams need 4 or 6 players"),
        ("transfer, heap", "joker, heap", "no way to earn `joker`"),
        ("transfer, heap", "heap", "two different feats"),
        ("200, 90", "300 90", "map must be a pixel of map.png"),
        ("about =", "abuot =", "has no key 'abuot'"),
        ("to = The depot", "", "lacks `to`"),
        ("story", "match = 3\nplace = 1\nstory", "`place` is for a single game"),
        ("story", "map = 30 30\nstory", "one `map` too many"),
    ],
)
def test_a_fault_in_it_is_told_by_its_line(old, new, words):
    Path("journey.txt").write_text(TRAM.replace(old, new))
    with pytest.raises(DurakError, match=words):
        Journey(Path("journey.txt"))


def test_easy_mostly_passes_the_first_leg_and_normal_seldom_the_last():
    def passes(player, leg, rides):
        return sum("passed" in stars for stars in Rider(Roster(Weights()), player, leg, 0).rides(range(rides))) / rides

    assert passes("easy", JOURNEY.legs[0], 200) > 0.5
    assert passes("normal", JOURNEY.legs[-1], 20) <= 0.2


def test_a_story_that_is_too_long_is_blamed_on_its_own_line(durak):
    said = durak("build", "--mod", CASES / "mods/huge-story", fails=True)
    assert "huge-story/journey.txt, line 12: `story` of [leg.kirov]: takes" in said

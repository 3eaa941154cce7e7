"""The record and the trophies."""

import pytest

from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, A, B
from durak_nes.harness.staging import battery_of, profile_battery
from durak_nes.journey.deeds import GAME_TROPHIES, TROPHIES, deeds_of
from durak_nes.journey.legs import CAST
from tests.cartridge.earning import nearly_earned, shows, trophies_of
from tests.cartridge.screen import ART, Screen
from tests.samples import CASES

TABLES = {
    "transfer": Rules(transfer="play"),
    "joker": Rules(deck=54, players=2),
    "teams": Rules(players=4, teams="on"),
    "crowd": Rules(players=6),
}


def finish(power_on, rules, wanted, level="easy", **fields):
    computers = [level] * (rules.players - 1)
    deal_number, game, move, deeds = nearly_earned(rules, computers, wanted)
    pilot = power_on(
        battery=battery_of(deal_number, game, ["pad_1", *computers], deeds=deeds, option_speed=2, **fields)
    )
    pilot.choose("continue")
    pilot.play(move)
    return pilot


def tally(nes, row):
    return [*nes.read("tallies", 80)[10 * row : 10 * row + 10]]


@pytest.mark.long(after=1)
@pytest.mark.parametrize("trophy", TROPHIES[:GAME_TROPHIES])
def test_a_game_earns_its_trophies_and_no_others(power_on, trophy):
    def wanted(game):
        return shows(trophy)(game) and game.durak is not None and game.has_lost(0) == (trophy == "decorated")

    pilot = finish(power_on, TABLES.get(trophy, Rules(players=2)), wanted, "hard" if trophy == "giant" else "easy")
    assert trophies_of(pilot.nes) == deeds_of(pilot.game(), 0) | {trophy}
    assert pilot.nes.read("won_trophies", 3) == pilot.nes.read("trophies", 3)


@pytest.mark.parametrize("before", [3, 4])
def test_the_fifth_in_a_row_and_the_twenty_fifth_game_are_trophies(power_on, before):
    tallies, records = bytes([9, 0, 0, 0, 0, 0, before, before]), bytes([10, *[0] * 11, 10 + before])
    pilot = finish(power_on, Rules(), shows("safe"), tallies=tallies, records=records)
    assert trophies_of(pilot.nes) & {"streak", "regular"} == ({"streak", "regular"} if before == 4 else set())


def test_a_game_counts_against_each_opponent_and_not_against_a_partner(power_on):
    before = bytes([255, 0, 7, 0, 3, 0, 2, 2, 1, 1]) * 8
    pilot = finish(
        power_on, TABLES["teams"], lambda game: game.out_places[0] == game.durak == 1 == game.epaulettes, tallies=before
    )
    after = [0, 1, 7, 0, 4, 0, 3, 3, 2, 1]
    assert [tally(pilot.nes, row) == after for row in range(6)] == [True, False, True, False, True, False]
    assert tally(pilot.nes, 3) == [*before[:10]]
    pilot = finish(power_on, Rules(), lambda game: game.durak == 0 and game.epaulettes == 2, tallies=before)
    assert tally(pilot.nes, 0) == tally(pilot.nes, 2) == tally(pilot.nes, 3) == [0, 1, 8, 0, 3, 0, 0, 2, 1, 3]


def test_the_first_releases_nine_numbers_are_on_its_second_page(power_on):
    pilot = power_on(battery=(CASES / "version-1.sav").read_bytes())
    pilot.choose("record")
    pilot.press(RIGHT)
    screen, records = Screen(pilot.nes), pilot.nes.read("records", 18)
    assert any(records)
    for at in range(9):
        figure = str(int.from_bytes(records[2 * at : 2 * at + 2], "little"))
        assert ((15, 23, 29)[at % 3] - len(figure), 15 + 4 * (at // 3)) in screen.find(figure)


def test_a_fixed_list_of_presses_shows_each_characters_page_and_the_cabinet(power_on):
    tallies = b"".join(bytes([row, 1, row, 0, 40 + row, 0, row, 50, 60 + row, 70 + row]) for row in range(8))
    pilot = power_on(battery=profile_battery(tallies=tallies, trophies=b"\x01\x08"))
    pilot.choose("record")
    for row, name in reversed(list(enumerate(CAST, 1))):
        pilot.press(LEFT)
        screen = Screen(pilot.nes)
        assert screen.says("record", "against", name=screen.text(name, "name"))
        assert all(
            map(screen.find, (f"{256 + row}/{row}", f" {40 + row}", f" {row}/50", f" {60 + row}", f" {70 + row}"))
        )
    pilot.press(B)
    pilot.press(DOWN)
    for button, trophy, state in ((A, "safe", "won"), (RIGHT, "first_out", "not_won"), (DOWN, "teams", "won")):
        pilot.press(button)
        assert all(Screen(pilot.nes).says("trophy", key) for key in (trophy, f"how_{trophy}", state))
    cabinet, screen = ART.banners["trophies"], Screen(pilot.nes)
    places = [(48 + 16 * (number % 10), 16 + 48 * (number // 10)) for number in range(20)]
    assert [screen.matches(cabinet.part(*place, 16, 32), *place) for place in places] == [
        n in (0, 11) for n in range(20)
    ]
    assert all(screen.matches(cabinet.part(32, 16, 16, 32), *place) for place in places[1:11])
    pilot.press(B)
    assert pilot.screen == "more"

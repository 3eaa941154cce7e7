"""The card memory."""

import pytest

from durak_nes.game.cards import JOKERS, members
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, B
from durak_nes.harness.staging import find_position, hoarding, thrifty
from tests.cartridge.screen import Screen, corners
from tests.cartridge.test_host import FAST, seat_at


def check_memory(pilot, view):
    screen = Screen(pilot.nes)
    ranks = {tiles[0]: card >> 2 for tiles, card in corners(screen.language, on_black=True).items()}
    top, held_row = (screen.find(screen.text("memory", key))[0][1] for key in ("discarded", "held"))
    grid = [4 * ranks[tile] + suit for suit in range(4) for tile in screen.tiles[top + 2 + suit][4:] if tile in ranks]
    assert sorted(grid + screen.named_cards(top)) == members(view.discard)
    trumps, held = (
        [card for row in rows for card in screen.named_cards(row)]
        for rows in (range(top + 7, held_row), range(held_row, 26))
    )
    if not screen.says("memory", "heading"):
        trumps = screen.tabletop()
        assert screen.says("memory", "trumps" if trumps else "no_trumps")
    others = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
    unknown = {seat: view.counts[seat] - view.known[seat].bit_count() for seat in others}
    sure = {seat: view.known[seat] | view.unseen * (unknown[seat] == view.unseen.bit_count()) for seat in others}
    assert held == [card for seat in others for card in members(sure[seat])]
    assert trumps == members(view.unseen & (view.trumps | JOKERS) & ~sum(sure.values()))


CASES = {
    "mid-game": (Rules(), thrifty, lambda game: game.talon < 9 and all(game.known[1:])),
    "an ending": (Rules(players=2), thrifty, lambda game: not game.talon),
    "a joker is gone": (Rules(deck=54, players=6), thrifty, lambda game: game.discard & JOKERS and game.talon),
    "a huge hand": (Rules(deck=54), hoarding(1), lambda game: game.counts[1] > 38),
}


@pytest.mark.parametrize("case", CASES)
def test_it_shows_what_the_player_may_know_and_opens_first_next_time(resume, case):
    rules, policy, wanted = CASES[case]
    position = find_position(rules, policy, lambda game: game.seat == 0 and len(game.legal) > 1 and wanted(game))
    pilot = resume(position)
    for button, screen in ((DOWN, "log"), (DOWN, "memory"), (B, "table"), (DOWN, "memory")):
        pilot.press(button)
        assert pilot.screen == screen
    check_memory(pilot, position[1].view())
    for button, screen in ((DOWN, "log"), (B, "table"), (DOWN, "log"), (B, "table")):
        pilot.press(button)
        assert pilot.screen == screen
    Screen(pilot.nes).check_table(position[1])


def test_options_switch_it_off(resume):
    pilot = resume(find_position(Rules(), thrifty, lambda game: game.seat == 0), option_memory=1)
    pilot.press(DOWN)
    pilot.press(DOWN)
    assert (pilot.screen, Screen(pilot.nes).says("keys", "log")) == ("log", True)


def test_a_host_can_offer_it(power_on):
    game = find_position(Rules(), thrifty, lambda game: game.seat == 1 and game.known[0] and game.discard)[1]
    pilot = power_on(battery=FAST)
    seat_at(pilot, game, 1, rights=("log", "memory"))
    pilot.press(DOWN)
    pilot.press(DOWN)
    check_memory(pilot, game.view())

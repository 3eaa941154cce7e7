"""Whole games in Nestopia, by pad presses alone."""

import pytest

from durak_nes.ai.levels import Random, Weighted
from durak_nes.ai.weights import Weights
from durak_nes.game.cards import PASS
from durak_nes.game.chance import deck_of
from durak_nes.game.rules import PILE, THROW, TRADITIONAL, Rules
from durak_nes.harness.emulator import RIGHT, SELECT, START, A, B
from tests.cartridge.referee import check_moves, check_result, name_of, play_to_the_end
from tests.cartridge.screen import Screen, most_sprites_on_a_line
from tests.samples import pairwise_tables, table_name

FAST = 2
NORMAL = Weighted(Weights().profile("normal"))


@pytest.mark.long
def test_the_menus_three_decks_with_every_kind_of_throwing_in(power_on):
    pilot, thrown = power_on(), set()

    def note_throw(game):
        if game.phase in (THROW, PILE) and game.legal[0] != PASS and game.legal[0] < 52:
            thrown.add("after a take" if game.phase == PILE else "attacker" if game.attacker == 0 else "third")

    class Eager:
        def choose(self, view, stream):
            throws = view.phase in (THROW, PILE) and view.legal[0] < 52
            return view.legal[0] if throws else NORMAL.choose(view, stream)

    for speed, deck in enumerate((24, 36, 54)):
        pilot.set_options(speed=speed, level=speed)
        pilot.choose(f"durak{deck}")
        assert play_to_the_end(pilot, Eager(), note_throw).rules == Rules(deck=deck)
        assert list(pilot.nes.read("kinds", 3)) == [0, 2 + speed, 2 + speed]
        pilot.press(B if speed else A)
        assert pilot.screen == "title"
    assert thrown == {"attacker", "third", "after a take"}
    assert [pilot.nes.read("records", 18)[level * 6] for level in range(3)] == [1, 1, 1]


def test_perevodnoy_from_the_menu_in_russian(power_on):
    pilot = power_on(region="dendy")
    pilot.speak("ru")
    pilot.set_options(speed=FAST)
    pilot.choose("play")
    pilot.point_at("preset")
    for button in (RIGHT, START):
        pilot.press(button)
    assert play_to_the_end(pilot).rules.to_json() == TRADITIONAL.to_json() | {"transfer": "play"}


@pytest.mark.parametrize(("number", "rules"), [*enumerate(pairwise_tables())], ids=map(table_name, pairwise_tables()))
@pytest.mark.long(after=1)
def test_every_pair_of_options_with_none_one_and_several_people(power_on, number, rules):
    people = [[], ["pad_1"], ["pad_2", "pad_1"], ["pad_1"]][number % 4]
    seats = [*people, "normal", "easy", "hard", "normal", "easy", "normal"][: rules.players]
    seats = seats[number % rules.players :] + seats[: number % rules.players]
    pilot = power_on(region=("ntsc", "pal", "dendy")[number % 3])
    pilot.set_options(speed=FAST)
    pilot.speak(("en", "ru")[number // 4 % 2])
    if number % 5 == 0:
        pilot.press(A)
    pilot.start_custom(rules, seats, deal_number=number)

    def count_sprites(_):
        assert most_sprites_on_a_line(pilot.nes) <= 8

    game = play_to_the_end(pilot, Random() if rules.deck == 24 else NORMAL, count_sprites)
    assert (game.rules, list(game.deck)) == (rules, deck_of(rules, number))


@pytest.mark.parametrize("length", [3, 5])
@pytest.mark.long
def test_a_match_keeps_score_passes_the_lead_on_and_names_its_loser(power_on, length):
    pilot = power_on()
    pilot.set_options(speed=FAST)
    pilot.start_custom(Rules(deck=24, players=3 if length == 3 else 2), ["easy"] * (3 if length == 3 else 2), length)
    losses, leader = [0] * pilot.nes["players"], None
    while True:
        game = play_to_the_end(pilot)
        assert game.leader == leader
        leader = None if game.durak is None else (game.durak + 1) % len(losses)
        if game.durak is not None:
            losses[game.durak] += 1
        screen = Screen(pilot.nes)
        names = [screen.text(name_of(pilot, seat), "name") for seat in range(len(losses))]
        assert all(
            screen.says("over", "score", name=name, number=lost) for name, lost in zip(names, losses, strict=True)
        )
        assert screen.says("over", "match_goes_on", number=length)
        if max(losses) == length:
            break
        if sum(losses) == 2:
            pilot.press(SELECT)
            pilot.choose("continue")
        pilot.press(START)
    assert screen.says("over", "match_lost", name=names[losses.index(length)])
    pilot.tap(START)
    pilot.run(20)
    assert (pilot.nes.read("losses", 6), pilot.game().leader) == (bytes(6), None)


@pytest.mark.long
def test_the_rest_can_be_skipped_once_no_person_is_in(power_on):
    frames = []
    for skips in (False, True):
        pilot = power_on()
        pilot.set_rules(Rules(deck=24, players=2), deal_number=5)
        pilot.set_seats(["normal", "normal"])
        pilot.tap(START)
        pilot.until(lambda pilot=pilot: pilot.nes["journal_length"])
        pilot.run(30)
        assert Screen(pilot.nes).says("table", "skip")
        if skips:
            pilot.tap(A)
        started = pilot.nes.frame
        pilot.settle()
        frames.append(pilot.nes.frame - started)
        check_moves(pilot, pilot.game(), {})
        check_result(pilot, pilot.game())
    assert frames[1] * 4 < frames[0]


def test_deals_and_opponents_follow_the_players_timing(power_on):
    deals, tables = set(), set()
    for wait in range(12):
        pilot = power_on()
        pilot.point_at("durak36")
        pilot.run(wait)
        pilot.tap(START)
        pilot.run(8)
        deals.add(pilot.nes.read("deal_number", 4))
        tables.add(seated := pilot.nes.read("characters", 3))
        assert len(set(seated)) == 3
    assert len(deals) == 12
    assert all(len({deal[byte] for deal in deals}) > 6 for byte in range(4))
    assert len(tables) > 5

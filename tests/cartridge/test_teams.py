"""Teams and the house rules, as a player meets them."""

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.cards import SAME_RANK
from durak_nes.game.rules import DEFEND, LEAD, NEXT_LEADERS, PRESETS, Rules
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, START, A, B
from durak_nes.harness.staging import find_position, saving_sixes, thrifty
from durak_nes.saves.format import STATUSES
from tests.cartridge.referee import check_result
from tests.cartridge.screen import Screen, most_sprites_on_a_line

TEAMS = Rules(players=4, teams="on")
BETWEEN = {"status": STATUSES.index("between"), "match_length": 3}


def custom_rules(pilot):
    return Rules.from_bytes(pilot.nes.read("custom_rules", len(bytes(TEAMS))))


def test_presets_go_round_by_name_and_a_changed_line_makes_the_table_your_own(power_on):
    pilot = power_on()
    pilot.choose("play")
    pilot.point_at("preset")
    for button, name in [
        (RIGHT, "perevodnoy"),
        (RIGHT, "plain"),
        (RIGHT, "teams"),
        (RIGHT, "podkidnoy"),
        (LEFT, "teams"),
    ]:
        pilot.press(button)
        assert Screen(pilot.nes).says("preset", f"help_{name}")
        assert bytes(custom_rules(pilot))[2:] == bytes(PRESETS[name])[2:]
    assert custom_rules(pilot) == PRESETS["teams"]
    for button in (DOWN, DOWN, A, RIGHT, B):
        pilot.press(button)
    assert Screen(pilot.nes).says("preset", "own")


@pytest.mark.parametrize(
    ("start", "line", "players", "teams"),
    [
        (Rules(players=2), "teams", 4, "on"),
        (Rules(players=5), "teams", 4, "on"),
        (Rules(players=6), "teams", 6, "on"),
        (TEAMS, "players", 5, "off"),
        (Rules(deck=54, players=6, teams="on"), "deck", 4, "on"),
    ],
)
def test_no_press_makes_an_impossible_table(power_on, start, line, players, teams):
    pilot = power_on()
    pilot.set_rules(start)
    if line not in pilot.lines:
        pilot.press(B)
    pilot.point_at(line)
    pilot.press(RIGHT)
    assert (custom_rules(pilot).players, custom_rules(pilot).teams) == (players, teams)


@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.long(after=1)
def test_a_game_of_teams_flags_the_partners_and_counts_for_both(power_on, players):
    pilot = power_on()
    pilot.set_options(speed=2)
    pilot.start_custom(Rules(players=players, teams="on"), ["pad_1", *["easy", "hard"] * 2, "normal"][:players], 3, 7)
    screen, columns = Screen(pilot.nes), pilot.nes.read("seat_columns", players)
    assert [screen.sprite("flag", below)[0] // 8 + 1 for below in (0, 100)] == [columns[2], columns[0]]

    def watch():
        assert most_sprites_on_a_line(pilot.nes) <= 8

    pilot.watch = watch
    check_result(pilot, game := pilot.finish(Thrifty()))
    assert [*pilot.nes.read("losses", players)] == [*map(game.has_lost, range(players))]
    assert pilot.nes.read("records", 18)[12:16] == bytes([1, 0, game.has_lost(0), 0])


@pytest.mark.parametrize("language", [0, 1])
@pytest.mark.parametrize(("role", "place", "absent", "stand_in"), [("defend", 0, 1, 3), ("attack", 2, 2, 0)])
def test_a_stand_in_is_announced(resume, language, role, place, absent, stand_in):
    def wanted(game):
        return game.seat == 0 and game.phase == LEAD and (game.place, game.out) == (place, 1 << absent)

    screen = Screen(resume(find_position(TEAMS, thrifty, wanted), option_language=language).nes)
    absent, stand_in = (screen.text(CHARACTERS[seat], "name") for seat in (absent, stand_in))
    assert screen.find(f"{screen.text('stand_in', 'for', name=absent)} {screen.text('stand_in', role, name=stand_in)}")


@pytest.mark.parametrize("count", [0, 1, 2])
def test_epaulettes_come_down_one_after_the_other(resume, count):
    pilot = resume(
        find_position(Rules(), saving_sixes, lambda game: game.durak and game.epaulettes == count), **BETWEEN
    )
    assert pilot.nes["hung"] <= min(count, 1)
    pilot.run(160)
    screen = Screen(pilot.nes)
    assert (pilot.nes["hung"], screen.sprite("epaulette")) == (count, (88, 76) if count else None)
    assert [screen.says("over", key) for key in ("epaulette", "epaulettes")] == [count == 1, count == 2]


@pytest.mark.parametrize("next_leader", NEXT_LEADERS)
@pytest.mark.parametrize(("rules", "shown"), [(Rules(), 0), (Rules(), 2), (TEAMS, 3)])
def test_who_attacks_after_a_lost_game(resume, rules, shown, next_leader):
    lost = find_position(rules, thrifty, lambda game: game.shown_durak == shown)
    pilot = resume(lost, next_leader=list(NEXT_LEADERS).index(next_leader), option_speed=2, **BETWEEN)
    pilot.press(START)
    assert pilot.game().leader == (shown + NEXT_LEADERS[next_leader]) % rules.players


def test_a_transfer_before_the_first_bito_gets_its_reason(resume):
    def wanted(game):
        matching = game.attacks and game.hands[0] & SAME_RANK[game.attacks[0]]
        return (
            (game.seat, game.phase, game.discard, game.covers) == (0, DEFEND, 0, [])
            and matching
            and len(game.legal) == 1
        )

    pilot = resume(position := find_position(Rules(transfer="play", first_transfer="no"), thrifty, wanted))
    ranks = [card >> 2 for card in pilot.nes.read("hand_cards", pilot.nes["hand_size"])]
    for _ in range(ranks.index(position[1].attacks[0] >> 2) + 1):
        pilot.press(RIGHT)
    pilot.press(A)
    assert Screen(pilot.nes).says("refuse", "too_soon")


@pytest.mark.parametrize(("role", "place", "absent", "stand_in"), [("defend", 0, 1, 3), ("attack", 2, 2, 0)])
def test_the_log_flags_the_team_and_names_a_stand_in(resume, role, place, absent, stand_in):
    def wanted(game):
        return game.seat == 0 and len(game.covers) == 1 and (game.place, game.out) == (place, 1 << absent)

    pilot = resume(find_position(TEAMS, thrifty, wanted))
    pilot.press(DOWN)
    screen = Screen(pilot.nes)
    absent, stand_in = (screen.text(CHARACTERS[seat], "name") for seat in (absent, stand_in))
    assert screen.find(f"{screen.text('stand_in', 'for', name=absent)} {screen.text('stand_in', role, name=stand_in)}")
    assert (screen.sprite("flag"), screen.sprite("flag", 96)) == ((8, 92), None)

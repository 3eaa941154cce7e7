"""The review of a finished game, in Nestopia."""

import random
import re

import pytest

from durak_nes.coach.review import MOST_COLUMNS, MOST_MARKS, review
from durak_nes.dealer.mailbox import IS_MISTAKE
from durak_nes.game.cards import CARD_BITS, PASS, TAKE, members
from durak_nes.game.chance import deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.generate.art.tileset import FELT, PAPER, RED
from durak_nes.generate.settings import LANGUAGES
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.finger import Finger
from durak_nes.harness.staging import find_position, thrifty
from durak_nes.saves.battery import Battery
from durak_nes.saves.format import STATUSES
from durak_nes.school.lessons import LESSONS, lesson_of
from tests.cartridge.screen import ART, TEXTS, Screen, most_sprites_on_a_line
from tests.cartridge.test_host import FAST, seat_at

OVER = {"status": STATUSES.index("between"), "match_length": 3, "option_speed": 2}


def careless_game(rules, deal_number, slips=0.25):
    game, dice = Game(rules, deck_of(rules, deal_number)), random.Random(deal_number)
    while not game.over:
        game.play(dice.choice(game.legal) if game.seat == 0 and dice.random() < slips else thrifty(game))
    return deal_number, game


def game_with(rules, network, wanted, slips=0.25):
    games = (careless_game(rules, number, slips) for number in range(300))
    return next(one for one in games if any(map(wanted, review(Record.of(one[1]), 0, network).marks)))


def before(game, number):
    return Record(game.rules, game.deck, Record.of(game).moves[:number], game.leader).played()


def step_of(pilot):
    return int.from_bytes(pilot.nes.read("step_number", 2), "little")


def check_study(pilot, game, seat=0):
    pilot.finish_study()
    nes, expected = pilot.nes, review(Record.of(game), seat, pilot.nes.rom.network())
    fields = [nes.read(f"mark_{name}", nes["mark_count"]) for name in ("moves_lo", "moves_hi", "betters", "weights")]
    assert sorted((low + 256 * high, *rest) for low, high, *rest in zip(*fields, strict=True)) == [
        (mark.move_number, mark.verdict.better, mark.verdict.points + IS_MISTAKE * (not mark.is_fine))
        for mark in expected.marks
    ]
    assert [*nes.read("review_chances", nes["review_columns"])] == expected.chances
    assert nes["review_accuracy"] == expected.accuracy
    return expected


def says_why(screen, reason, other):
    """The sentence's words, and its cards."""
    sentence = TEXTS[screen.language].message("why", reason.name).text
    cards = [card for row in (9, 10, 11) for card in screen.named_cards(row)]
    named = [reason.card if blank == "card" else other & CARD_BITS for blank in re.findall("{(card|spent)}", sentence)]
    return all(screen.find(word) for word in sentence.split() if "{" not in word) and cards == named


@pytest.fixture
def reviewing(resume):
    def start(position, kinds=None, **fields):
        pilot = resume(position, kinds, **OVER | fields)
        assert Screen(pilot.nes).says("keys", "between_review")
        pilot.press(DOWN)
        return pilot

    return start


TABLES = [
    Rules(players=2),
    Rules(deck=24, transfer="show", lead="several"),
    Rules(players=4, teams="on"),
    Rules(),
    Rules(deck=54, players=2),
    Rules(deck=54),
    Rules(players=6),
    Rules(throwers="nobody", spades="own"),
]


@pytest.mark.parametrize("number", range(len(TABLES)))
@pytest.mark.long(after=2)
def test_the_study_is_pythons_and_down_shows_each_mark_at_the_table(reviewing, rom, number):
    _, game = position = game_with(TABLES[number], rom.network(), lambda mark: True, 0.5)
    pilot = reviewing(position, option_language=number % len(LANGUAGES))
    expected = check_study(pilot, game)
    assert Screen(pilot.nes).says("review", "mistake_count", number=len(expected.mistakes))
    assert expected.marks
    for mark in expected.marks:
        pilot.press(DOWN)
        screen, moves = Screen(pilot.nes), mark.verdict[:2] if mark.is_fine else mark.verdict[1::-1]
        screen.check_table(before(game, mark.move_number))
        assert screen.named_cards(7) == [move & CARD_BITS for move in moves if move < PASS]
        assert says_why(screen, mark.reason, mark.verdict.worse)
        assert most_sprites_on_a_line(pilot.nes) <= 8
    pilot.press(DOWN)
    assert pilot.screen == "overview"


@pytest.mark.long
def test_a_long_game_shares_its_columns_and_keeps_its_costliest_marks(reviewing, rom):
    games = (careless_game(Rules(deck=54, players=3), number, 1) for number in range(99))
    position = next(one for one in games if len(one[1].bout_places) > MOST_COLUMNS and len(one[1].history) > 256)
    assert len(check_study(reviewing(position), position[1]).marks) == MOST_MARKS


@pytest.mark.long
def test_it_opens_at_once_and_fills_in_however_often_it_is_interrupted(resume):
    _, game = position = careless_game(Rules(), 4, 0)
    pilot, dice = resume(position, **OVER), random.Random(0)
    pressed_at = pilot.nes.frame
    pilot.press(DOWN)
    assert pilot.nes.frame - pressed_at < 45
    assert (pilot.nes["review_columns_done"], Screen(pilot.nes).says("review", "thinking")) == (0, True)
    for _ in range(40):
        pilot.run(dice.randrange(90))
        pilot.press(dice.choice((LEFT, RIGHT, RIGHT, UP, DOWN)))
    while pilot.screen != "game_over":
        pilot.press(B)
    assert pilot.nes["view_durak"] == game.durak
    pilot.press(DOWN)
    assert pilot.nes["review_stage"] > 0
    check_study(pilot, game)


def test_the_graph_paints_mistakes_and_luck_apart(reviewing):
    _, game = position = careless_game(Rules(players=2), 0, 0.5)
    pilot = reviewing(position)
    expected, image = check_study(pilot, game), Screen(pilot.nes).image
    bars = [target for target in Finger(pilot).targets() if target.item < len(expected.chances)]
    colours = [image.crop((bar.left, bar.top, bar.left + 1, bar.top + bar.height)).tobytes() for bar in bars]
    marked = {len(before(game, mark.move_number).bout_places) - 1 for mark in expected.mistakes}
    assert {bout for bout, bar in enumerate(colours) if ART.palette[RED] in bar} == marked
    for bout in set(range(1, len(bars))) - marked:
        height, earlier = (colours[at].count(ART.palette[PAPER]) for at in (bout, bout - 1))
        assert abs(height - 0.64 * expected.chances[bout]) <= 3
        assert colours[bout].count(ART.palette[FELT]) == max(earlier - height, 0)


def test_right_and_left_go_through_every_move_and_up_opens_the_hands(reviewing):
    _, game = position = careless_game(Rules(deck=24), 3)
    pilot = reviewing(position)
    states = [before(game, at) for at in range(len(game.history) + 1)]
    steps = [at for at, (seat, move) in enumerate(game.history) if move != PASS or (seat == 0 and states[at].legal[1:])]
    pilot.press(A)
    for _ in range(9):
        pilot.press(LEFT)
    for at in steps:
        now, screen = states[at], Screen(pilot.nes)
        assert (step_of(pilot), screen.across(on_black=True)) == (at, [])
        if now.seat == 0 and now.legal[1:]:
            screen.check_table(now)
        elif (move := game.history[at][1]) != TAKE:
            assert sorted(card for row in screen.bout() for card in row) == sorted([*now.attacks, *now.covers, move])
        pilot.press(RIGHT)
    assert Screen(pilot.nes).says("review", "end")
    pilot.press(RIGHT)
    for at in steps[::-1]:
        pilot.press(LEFT)
        assert step_of(pilot) == at
    while states[step_of(pilot)].seat:
        pilot.press(RIGHT)
    pilot.press(UP)
    hands = states[step_of(pilot)].hands
    assert sorted(Screen(pilot.nes).across(on_black=True)) == members(hands[1] | hands[2])


@pytest.mark.long(after=1)
@pytest.mark.parametrize("way_out", ["select", "the game's end"])
def test_a_retry_is_practice_and_leaving_it_comes_back_to_the_same_mark(reviewing, way_out):
    _, game = position = careless_game(Rules(deck=24, players=2), 1, 0.5)
    pilot = reviewing(position)
    first = check_study(pilot, game).marks[0].move_number
    kept = Battery.read(bytes(pilot.nes.battery))
    pilot.press(DOWN)
    for _ in range(2):
        pilot.press(A)
        pilot.press(UP)
        Screen(pilot.nes).check_table(before(game, first))
        assert Screen(pilot.nes).says("table", "practice")
        pilot.press(A)
        while way_out != "select" and pilot.screen == "table":
            pilot.press(A)
        assert way_out == "select" or Screen(pilot.nes).says("keys", "practice")
        pilot.press(SELECT if way_out == "select" else B)
        assert (pilot.screen, step_of(pilot), Screen(pilot.nes).says("review", "mark")) == ("replay", first, True)
    check_study(pilot, game)
    after = Battery.read(bytes(pilot.nes.battery))
    assert (after.profile, after.games) == (kept.profile, kept.games)
    for button in (B, B, START):
        pilot.press(button)
    assert (pilot.screen, pilot.nes["table_practice"], pilot.nes["view_talon"]) == ("table", 0, 12)


@pytest.mark.long
def test_a_thrown_away_win_can_be_watched_and_becomes_a_puzzle_once(reviewing, rom, power_on):
    def is_small_win(mark):
        return mark.verdict.ground == "win" and not mark.is_fine

    games = (careless_game(Rules(players=2), number) for number in range(300))
    position, mark = next(
        (one, wins[0])
        for one in games
        if len(wins := [*filter(is_small_win, review(Record.of(one[1]), 0, rom.network()).marks)]) == 1
        and (then := before(one[1], wins[0].move_number)).discard.bit_count() >= 26
        and then.covers
    )
    endings = b""
    for _ in range(2):
        pilot = reviewing(position, own_endings=endings)
        pilot.finish_study()
        endings = pilot.nes.read("own_endings", 39)
    while pilot.screen != "replay" or step_of(pilot) != mark.move_number:
        pilot.press(DOWN)
    assert Screen(pilot.nes).says("mark", "win")
    pilot.press(A)
    pilot.press(A)
    while Screen(pilot.nes).says("review", "watched"):
        assert Screen(pilot.nes).says("table", "line")
        pilot.press(A)
    assert pilot.nes["view_durak"] == 1
    pilot.press(B)
    Screen(pilot.nes).check_table(then)

    pilot = power_on(battery=bytes(pilot.nes.battery))
    pilot.choose("puzzles")
    pilot.point_at("own")
    assert [bool(first) for first in pilot.nes.read("own_endings", 39)[::13]] == [True, False, False]
    pilot.press(A)
    screen = Screen(pilot.nes)
    assert (sorted(screen.hand()), sorted(screen.across())) == (members(then.hands[0]), members(then.hands[1]))
    assert screen.bout() == [then.attacks, then.covers]
    pilot.play(mark.played)
    assert Screen(pilot.nes).says("puzzle", "loses") or Screen(pilot.nes).says("puzzle", "lost")


def test_a_mark_leads_to_its_lesson_and_the_lesson_back(reviewing, rom):
    position = game_with(Rules(players=2), rom.network(), lambda mark: mark.move_number < 9 and not mark.is_fine)
    pilot, mark = reviewing(position), review(Record.of(position[1]), 0, rom.network()).marks[0]
    pilot.finish_study()
    for button in (DOWN, A, B, A, DOWN):
        pilot.press(button)
    name = "yielding" if mark.verdict.better == TAKE else lesson_of(mark.reason.name)
    assert (pilot.screen, pilot.nes["tutor_number"]) == ("table", list(LESSONS).index(name))
    pilot.press(SELECT)
    Screen(pilot.nes).check_table(before(position[1], mark.move_number))
    assert pilot.nes["mark_count"]


@pytest.mark.long
def test_friends_at_one_console_each_get_their_own_review(reviewing):
    _, game = position = careless_game(Rules(deck=24), 2)
    pilot = reviewing(position, ["pad_1", "easy", "pad_2"])
    for seat in (0, 2, 0):
        check_study(pilot, game, seat)
        assert Screen(pilot.nes).says("review", "keys_shared")
        pilot.press(UP)


@pytest.mark.long
def test_a_hosts_game_is_reviewed_and_retried_and_the_saved_game_stays(power_on):
    rules = Rules(deck=24, transfer="play", redeal="five")
    game = find_position(rules, thrifty, lambda game: game.over and len(game.history) > 50)[1]
    pilot, names = power_on(battery=FAST), (b"\x0d\x0e", b"", b"\x0f")
    kept = Battery.read(bytes(pilot.nes.battery))
    seat_at(pilot, game, 2, rights=("log", "review"), people=(0, 2), names=names)
    pilot.press(DOWN)
    check_study(pilot, game, 2)
    pilot.press(A)
    while not pilot.nes["step_is_choice"] or pilot.nes["step_mark"] != 0xFF:
        pilot.press(RIGHT)
    at = step_of(pilot)
    for button in (A, A, SELECT):
        pilot.press(button)
    assert (pilot.screen, step_of(pilot), pilot.nes.read("table_names", 2)) == ("replay", at, names[0])
    Screen(pilot.nes).check_table(before(game, at))
    for button in (B, B):
        pilot.press(button)
    assert (pilot.screen, pilot.nes["dealer"], pilot.nes["reviewing"]) == ("game_over", 1, 0)
    assert Battery.read(bytes(pilot.nes.battery)).games == kept.games

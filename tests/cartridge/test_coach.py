"""The coach's marks in the log, and playing on from a move."""

import random

import pytest

from durak_nes.ai.coach import MOST_MARKS, VERDICTS, review
from durak_nes.ai.levels import Thrifty
from durak_nes.game.cards import CARD_BITS, PASS
from durak_nes.game.chance import deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import LEAD, Rules
from durak_nes.harness.emulator import DOWN, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import thrifty
from durak_nes.saves.battery import Battery
from durak_nes.saves.format import STATUSES
from tests.cartridge.screen import Screen

OVER = {"status": STATUSES.index("between"), "match_length": 3, "option_speed": 2}


def careless_game(rules, deal_number, slips=0.25):
    game, dice = Game(rules, deck_of(rules, deal_number)), random.Random(deal_number)
    while not game.over:
        game.play(dice.choice(game.legal) if game.seat == 0 and dice.random() < slips else thrifty(game))
    return deal_number, game


def marked_game(rules, network, verdict):
    games = (careless_game(rules, number) for number in range(300))
    return next(one for one in games if verdict in [mark.verdict for mark in review(Record.of(one[1]), [0], network)])


def marks_of(nes):
    count = nes["mark_count"]
    fields = (nes.read(name, count) for name in ("mark_moves_lo", "mark_moves_hi", "mark_betters", "mark_severities"))
    return [(low + 256 * high, better, severity) for low, high, better, severity in zip(*fields, strict=True)]


def before(game, number):
    return Record(game.rules, game.deck, Record.of(game).moves[:number]).played()


def test_the_marks_are_pythons_and_start_leads_from_one_to_the_next(resume, rom):
    showing, network = Rules(deck=24, players=2, transfer="show"), rom.network()
    games = [marked_game(Rules(players=2), network, verdict) for verdict in VERDICTS]
    games += [marked_game(showing, network, "win"), careless_game(Rules(), 0, 1), careless_game(Rules(deck=54), 0, 1)]
    counts = set()
    for deal_number, game in games:
        pilot = resume((deal_number, game), **OVER)
        pilot.press(DOWN)
        marks = review(Record.of(game), [0], rom.network())
        assert marks_of(pilot.nes) == marks
        for mark in marks + marks[:1]:
            screen, played = Screen(pilot.nes), game.history[mark.move_number][1]
            bout = sum(before(game, at).phase == LEAD for at in range(mark.move_number + 1))
            row = screen.sprite("pointer")[1] // 8
            assert screen.says("log", "review", figure=bout)
            assert screen.says("coach", mark.verdict)
            assert screen.named_cards(24) == [mark.better & CARD_BITS] * (mark.better < PASS)
            assert screen.named_cards(row)[-1:] == [played & CARD_BITS] * (played < PASS)
            assert screen.sprite("bulb", row * 8 - 4)[1] == row * 8 - 4
            pilot.press(START)
        counts.add(len(marks))
    assert MOST_MARKS in counts


def test_the_wait_shows_its_progress_and_can_be_cut_short(resume):
    deal_number, game = careless_game(Rules(players=2), 1)
    pilot, places = resume((deal_number, game), **OVER), []
    pilot.tap(DOWN)
    pilot.until(lambda: pilot.nes["review_progress"])
    for _ in range(4):
        pilot.run(20)
        places.append(Screen(pilot.nes).sprite("train")[0])
    assert places == sorted(set(places))
    started = pilot.nes.frame
    pilot.press(B)
    assert (pilot.screen, pilot.nes["review_done"], pilot.nes.frame - started < 90) == ("log", 0, True)
    pilot.press(B)
    assert (pilot.screen, pilot.nes["view_durak"]) == ("game_over", game.durak)
    pilot.press(DOWN)
    assert (pilot.nes["review_done"], pilot.nes["review_progress"]) == (1, 192)


def test_any_of_the_persons_moves_can_be_played_on_from_and_that_counts_in_no_record(resume):
    deal_number, game = careless_game(Rules(deck=24), 3)
    own = [at for at, (seat, move) in enumerate(game.history) if seat == 0 and before(game, at).legal != (PASS,)]
    pilot, reached = resume((deal_number, game), **OVER), []
    kept = Battery.read(bytes(pilot.nes.battery))
    pilot.press(DOWN)
    pilot.press(RIGHT)
    while int.from_bytes(pilot.nes.read("log.bout", 2), "little") != 1 or pilot.nes["first_event"]:
        pilot.press(RIGHT)
    while True:
        if (selected := pilot.nes["selected"]) != 0xFF:
            reached.append(pilot.nes["first_move"] + pilot.nes.read("event_moves", 24)[selected])
        if len(reached) == len(own):
            break
        pilot.press(DOWN)
        if pilot.nes["selected"] == selected:
            pilot.press(RIGHT)
    assert (reached, PASS in [game.history[at][1] for at in own]) == (own, True)
    pilot.press(A)
    Screen(pilot.nes).check_table(before(game, own[-1]))
    while pilot.screen == "table":
        pilot.press(A)
    assert Screen(pilot.nes).says("keys", "leave")
    after = Battery.read(bytes(pilot.nes.battery))
    assert (after.profile, after.games) == (kept.profile, kept.games)


@pytest.mark.parametrize("presses", [(A,), (UP, DOWN, A)])
def test_a_marked_move_can_be_tried_again_and_select_leaves_the_trial(resume, rom, presses):
    deal_number, game = marked_game(Rules(players=2), rom.network(), "doubt")
    pilot = resume((deal_number, game), **OVER)
    for button in (DOWN, *presses):
        pilot.press(button)
    at = int.from_bytes(pilot.nes.read("journal_length", 2), "little")
    assert len(presses) > 1 or at == review(Record.of(game), [0], rom.network())[0].move_number
    Screen(pilot.nes).check_table(before(game, at))
    pilot.press(SELECT)
    pilot.choose("continue")
    assert (pilot.screen, pilot.game().history) == ("game_over", game.history)
    pilot.press(START)
    assert pilot.finish(Thrifty()).over

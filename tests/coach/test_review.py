import json
from collections import Counter
from pathlib import Path

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.coach.judge import judge
from durak_nes.coach.review import review
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.harness.staging import battery_of
from durak_nes.lab.auditing import audit, pupils_game
from durak_nes.lab.blunders import plant_and_review
from durak_nes.school.lessons import LESSONS
from tests.cartridge.test_review import careless_game

NETWORK = Network.load()


@pytest.mark.long
def test_it_finds_planted_blunders_and_marks_no_move_that_is_proved_best():
    tally = sum((plant_and_review(NETWORK, 3000, number) for number in range(56)), Counter())
    assert (tally["planted"] > 4, tally["best"] > 20, tally["best_marked"]) == (True, True, 0)
    assert tally["found"] >= 0.8 * tally["planted"]


def test_replay_tells_the_marks_with_names(durak):
    deal_number, game = careless_game(Rules(), 1)
    Path("durak.sav").write_bytes(battery_of(deal_number, game, ["pad_1", "easy", "hard"], characters=bytes([3, 6, 1])))
    marks, told = review(Record.of(game), 0, NETWORK).mistakes, durak("replay", "durak.sav", "--explain")
    listed = told.partition("The coach's marks:\n")[2].splitlines()[:-1]
    assert len(listed) == len(marks) == told.count("      coach ") > 0
    assert all(
        "Masha (you)" in line and move_name(mark.verdict.better) in line
        for line, mark in zip(listed, marks, strict=True)
    )
    assert ("seat " in told, "Yegor attacks" in told or "Yegor beats" in told) == (False, True)
    Path("game.jsonl").write_text(Record.of(game).to_line())
    coach = json.loads(durak("replay", "game.jsonl", "--explain", "--json", "--you", 0))["coach"]
    assert coach == [
        {"turn": mark.move_number, "better": move_name(mark.verdict.better), "verdict": mark.verdict.ground}
        for mark in marks
    ]
    assert "seats are 0 to 2" in durak("replay", "game.jsonl", "--you", 3, fails=True)


def test_replay_gives_one_seats_marks_as_json_with_their_sentences(durak):
    record = Record.of(careless_game(Rules(), 1)[1])
    Path("game.jsonl").write_text(record.to_line())
    assert "marks" not in json.loads(durak("replay", "game.jsonl", "--json"))
    marks = json.loads(durak("replay", "game.jsonl", "--json", "--you", 0))["marks"]
    assert [(mark["move_number"], mark["better"], mark["points"], mark["cause"]) for mark in marks] == [
        (mark.move_number, move_name(mark.verdict.better), mark.verdict.points, mark.reason.name)
        for mark in review(record, 0, NETWORK).mistakes
    ]
    assert marks
    assert all(mark["reason"].endswith(".") and "{" not in mark["reason"] for mark in marks)


def test_hard_gets_a_higher_accuracy_than_a_pupil_and_a_careless_player_a_lower():
    def hards_game(number):
        game = Game(Rules(), deck_of(Rules(), number))
        while not game.over:
            game.play(Hard(NETWORK).choose(game.view(), Stream(0)))
        return game

    hard, pupil, careless = (
        [review(Record.of(play(number)), 0, NETWORK) for number in range(6)]
        for play in (
            hards_game,
            lambda number: pupils_game(number)[1],
            lambda number: careless_game(Rules(), number, 1)[1],
        )
    )
    means = [sum(one.accuracy for one in reviews) / 6 for reviews in (hard, pupil, careless)]
    assert means[0] > 95 > means[1] > means[2] + 10
    assert any(mark.is_fine for one in hard for mark in one.marks)


def questions_of(name):
    game = Game.at(LESSONS[name].position)
    for step in LESSONS[name].steps:
        if step.reasons and len(game.legal) > 1:
            yield game.view(), step.move
        if step.move is not None:
            game.play(step.move)


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_faults_no_move_that_a_lesson_teaches(name):
    for view, move in questions_of(name):
        verdict = judge(view, move, NETWORK).verdict
        assert verdict is None or verdict.better == move


@pytest.mark.long
@pytest.mark.parametrize("name", LESSONS)
def test_master_finds_no_lessons_move_worse_than_one_that_it_refuses(name):
    """Two cards of a pair are often equal, so the estimates get one point of slack."""
    for view, move in questions_of(name):
        looks = [Master(NETWORK).chances(view, Stream(look)) for look in range(10)]
        totals = {other: sum(look[other] for look in looks) / len(looks) for other in view.legal}
        assert totals[move] >= max(totals.values()) - 0.01, totals


@pytest.mark.long
def test_most_marks_gain_by_masters_judgement():
    tally = sum((audit(NETWORK, number) for number in range(24)), Counter())
    assert tally["marks"] > 15
    assert tally["gaining"] >= 0.7 * tally["marks"]
    assert tally["blunders_marked"] >= 0.25 * tally["blunders"]

import json
from collections import Counter
from pathlib import Path

from durak_nes.ai.coach import review
from durak_nes.ai.network import Network
from durak_nes.game.notation import move_name
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.harness.staging import battery_of
from durak_nes.lab.blunders import plant_and_review
from tests.cartridge.test_coach import careless_game

NETWORK = Network.load()


def test_it_finds_planted_blunders_and_marks_no_move_that_is_proved_best():
    tally = sum((plant_and_review(NETWORK, 3000, number) for number in range(56)), Counter())
    assert (tally["planted"] > 6, tally["best"] > 20, tally["best_marked"]) == (True, True, 0)
    assert tally["found"] >= 0.8 * tally["planted"]


def test_replay_tells_the_marks_with_names(durak):
    deal_number, game = careless_game(Rules(), 1)
    Path("durak.sav").write_bytes(battery_of(deal_number, game, ["pad_1", "easy", "hard"], characters=bytes([3, 6, 1])))
    marks, told = review(Record.of(game), [0], NETWORK), durak("replay", "durak.sav", "--explain")
    listed = told.partition("The coach's marks:\n")[2].splitlines()[:-1]
    assert len(listed) == len(marks) == told.count("      coach ") > 0
    assert all(
        "Masha (you)" in line and move_name(mark.better) in line for line, mark in zip(listed, marks, strict=True)
    )
    assert ("seat " in told, "Yegor attacks" in told or "Yegor beats" in told) == (False, True)
    Path("game.jsonl").write_text(Record.of(game).to_line())
    coach = json.loads(durak("replay", "game.jsonl", "--explain", "--json", "--you", 0))["coach"]
    assert coach == [
        {"turn": mark.move_number, "better": move_name(mark.better), "verdict": mark.verdict} for mark in marks
    ]
    assert "seats are 0 to 2" in durak("replay", "game.jsonl", "--you", 3, fails=True)

import json
from collections import Counter
from pathlib import Path

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.game.protocol import view_from_json
from durak_nes.school.puzzles import GRADES, read_puzzles
from tests.samples import PUZZLES
from tests.school.prover import WIN, Prover


def check(printed):
    lines = [*map(json.loads, printed.splitlines())]
    for line in lines:
        values = Prover(line["view"]).values()
        assert sorted(values) == sorted(line["view"]["legal"])
        assert [move for move, value in values.items() if value == WIN] == [line["move"]]
        assert move_name(Thrifty().choose(view_from_json(line["view"]), Stream(0))) != line["move"]
    return lines


def test_every_puzzle_has_one_winning_move_which_is_not_the_cheapest(durak):
    assert len(check(durak("puzzles", "--json"))) == len({puzzle.position for puzzle in PUZZLES}) >= 100
    assert Counter(puzzle.grade for puzzle in PUZZLES) == dict.fromkeys(GRADES, 24)


@pytest.mark.long
def test_new_ones_are_mined_for_a_mod_and_the_old_file_is_kept(durak):
    Path("mod").mkdir()
    Path("mod/puzzles.txt").write_text(old := "two | 7S | 7C AD | 9C 6H\n")
    mined = check(durak("puzzles", "--mine", 3, "--seed", 2, "--jobs", 1, "--json"))
    assert [puzzle.grade for puzzle in read_puzzles(Path("mod/puzzles.txt"))] == list(GRADES[:3])
    assert (check(durak("puzzles", "--json")), Path("mod/puzzles.txt.1.bak").read_text()) == (mined, old)
    Path("notes.txt").write_text("mine")
    assert "is not a file of puzzles" in durak("puzzles", "--mine", 1, "-o", "notes.txt", fails=True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("two | 7S | AC AD | 9C 6H", "line 1: a puzzle needs one winning move, and this has AC and AD"),
        ("two | 7S | 6C 6D | 9C 9D", "this has none"),
        ("two | 7S | 7C 7C | 9C", "named twice"),
        ("two | 7S | 7C | 9C", "a choice of moves"),
        ("two | 7S | 7C 2D | 9C", "a deck of 36 has no 2D"),
        ("two | 7S | 7C 8C 9C 10C JC QC KC | 7D 8D 9D 10D JD QD", "The limit is 12"),
        ("easy | 7S | 7C AD | 9C 6H", "The grades are two, three"),
        ("# nothing", "has 0 puzzles"),
    ],
)
def test_a_bad_puzzle_stops_the_build_by_its_line(durak, line, words):
    Path("mod").mkdir()
    Path("mod/puzzles.txt").write_text(line)
    assert words in durak("puzzles", fails=True)

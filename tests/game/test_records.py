import io
import json
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_nes.errors import DurakError, IllegalMoveError, NotationError
from durak_nes.game.cards import CARDS, PASS, SHOW, TAKE, TRANSFER
from durak_nes.game.notation import move_name, parse_move
from durak_nes.game.records import Record, read_records
from tests.samples import cases
from tests.strategies import JSON_VALUES

GAME = {key: value for key, value in cases("situations")[0].items() if key in ("rules", "deck", "moves")}
LINE = json.dumps(GAME)


def read(data):
    return list(read_records(io.BytesIO(data if isinstance(data, bytes) else data.encode()), "games.jsonl"))


def test_every_move_and_a_whole_record_go_round():
    moves = [kind | card for kind in (0, TRANSFER, SHOW) for card in range(CARDS)] + [PASS, TAKE]
    assert [parse_move(move_name(move)) for move in moves] == moves
    record = Record.from_json({**GAME, "moves": [], "leader": 2})
    assert read(record.to_line()) == [record]


@pytest.mark.parametrize("text", ["10h", "TH", "t♥", " 10♥\ufe0f "])
def test_a_card_may_be_spelt_in_several_ways(text):
    assert move_name(parse_move(text)) == "10H"


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{LINE}",
        f"{LINE}\r\n\r\n",
        f"\n \n{LINE}",
        LINE.lower(),
        LINE[:-1] + ', "note": "ход"}',
        LINE.upper(),
        LINE.replace(": 24", ': "24"'),
        LINE.replace(": 24", ": 24.0"),
    ],
    ids=["bom", "crlf", "blank lines", "lower case", "another key", "upper case", "quoted number", "decimal point"],
)
def test_a_record_as_people_save_it(saved):
    assert read(saved) == read(LINE)


@pytest.mark.parametrize(
    ("change", "kind", "words"),
    [
        ({"moves": ["JS", "JS"]}, IllegalMoveError, "line 2: move 2: JS is not legal"),
        ({"moves": ["JS", "fold"]}, NotationError, "line 2: move 2: 'fold' is not a move"),
        ({"moves": [*GAME["moves"], "pass"]}, IllegalMoveError, "after the end"),
        ({"deck": GAME["deck"][1:]}, DurakError, "lacks KC"),
        ({"deck": [*GAME["deck"], "2C"]}, DurakError, "has an extra 2C"),
        ({"rules": {"deck": 25}}, DurakError, "deck can't be 25"),
        ({"rules": {"jokers": 2}}, DurakError, "unknown option 'jokers'"),
        ({"rules": {"deck": 24, "players": 5}}, DurakError, "at most 4 players"),
        ({"leader": True}, DurakError, "leader can't be True"),
    ],
)
def test_a_bad_record_is_named_by_line_and_move(change, kind, words):
    with pytest.raises(kind, match=words):
        read(f"{LINE}\n{json.dumps(GAME | change)}")


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"\n", "no record"), (LINE.encode("utf-16"), "not UTF-8"), (b"[" * 10**5, "not JSON"), (b" " * 2**21, "1 MB")],
    ids=["empty", "utf-16", "deep", "long"],
)
def test_a_file_that_holds_no_records_is_refused(data, words):
    with pytest.raises(DurakError, match=words):
        read(data)


@given(st.sampled_from([*GAME, "leader"]), JSON_VALUES, st.binary(max_size=20), st.integers(0, len(LINE)))
def test_any_input_gives_a_record_or_a_message(key, value, noise, place):
    for data in (json.dumps({**GAME, key: value}).encode(), LINE[:place].encode() + noise + LINE[place:].encode()):
        with suppress(DurakError):
            assert all(len(record.deck) == record.rules.deck for record in read(data))


def test_ten_times_the_games_take_no_more_memory():
    def peak(games):
        file = io.BytesIO(f"{LINE}\n".encode() * games)
        tracemalloc.start()
        assert sum(1 for _ in read_records(file, "")) == games
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(300)
    assert peak(300) < 1.5 * peak(30)

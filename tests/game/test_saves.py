from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_nes.errors import DurakError
from durak_nes.game.notation import names
from durak_nes.game.rules import Rules
from durak_nes.game.saves import JOURNAL_START, SAVE_BYTES, last_game
from durak_nes.harness.staging import battery_of
from tests.samples import CASES

SAVE = (CASES / "version-1.sav").read_bytes()


def test_a_save_of_version_1_gives_its_game():
    record = last_game(SAVE, "")
    assert record.rules == Rules(transfer="show")
    assert (len(record.moves), names(record.moves[:6])) == (21, ["8H", "KH", "8C", "KC", "pass", "8D"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (bytes(SAVE_BYTES), "no whole Durak save"),
        (SAVE[:JOURNAL_START] + bytes(SAVE_BYTES - JOURNAL_START), "damaged"),
        (battery_of(0, last_game(SAVE, "").dealt(), [], status=0), "no game yet"),
    ],
    ids=["blank", "journal", "new"],
)
def test_a_save_with_no_game_says_why(data, words):
    with pytest.raises(DurakError, match=words):
        last_game(data, "durak.sav")


@given(st.binary(min_size=8, max_size=8), st.integers(0, 255), st.integers(0, 255))
def test_any_snapshot_with_a_right_checksum_gives_a_game_or_a_message(rules, leader, status):
    game = last_game(SAVE, "").played()
    for fields in ({"rules": rules}, {"leader": leader}, {"status": status}):
        with suppress(DurakError):
            assert len(last_game(battery_of(0x2A, game, [], **fields), "").moves) == len(game.history)

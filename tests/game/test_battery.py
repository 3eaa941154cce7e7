from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_nes.errors import DurakError
from durak_nes.game.notation import names
from durak_nes.game.rules import Rules
from durak_nes.harness.staging import battery_of
from durak_nes.saves import journal
from durak_nes.saves.battery import Battery, last_game
from durak_nes.saves.slots import SAVE_BYTES
from durak_nes.saves.version_1 import JOURNAL_AT
from tests.samples import CASES, positions

SAVE = (CASES / "version-1.sav").read_bytes()


def test_a_save_of_version_1_gives_its_game():
    record = last_game(SAVE, "")
    assert record.rules == Rules(transfer="show")
    assert (len(record.moves), names(record.moves[:6])) == (21, ["8H", "KH", "8C", "KC", "pass", "8D"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (bytes(SAVE_BYTES), "no whole Durak save"),
        (SAVE[:JOURNAL_AT] + bytes(SAVE_BYTES - JOURNAL_AT), "damaged"),
        (battery_of(0, last_game(SAVE, "").dealt(), [], status=0), "no game yet"),
        (SAVE.replace(b"DURK\1", b"DURK\3"), "newer version"),
    ],
    ids=["blank", "journal", "new", "newer"],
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


def test_a_migrated_save_is_written_and_read_back_the_same():
    battery = Battery.read(SAVE)
    assert Battery.read(bytes(battery)) == battery


@given(st.binary(max_size=40), st.binary(max_size=40))
def test_the_two_journals_keep_apart(free, journey):
    ram = bytearray(SAVE_BYTES)
    codes = {"free": bytes(byte & 63 for byte in free), "journey": bytes(byte & 63 for byte in journey)}
    for which, kept in codes.items():
        journal.write_codes(ram, which, kept)
    assert {which: journal.read_codes(bytes(ram), which, len(kept)) for which, kept in codes.items()} == codes


def test_every_legal_move_has_a_code_of_six_bits():
    for number in range(20):
        for game in positions(Rules(deck=54, players=2, transfer="show"), number):
            codes = [journal.code_of(move) for move in game.legal]
            assert max(codes) < 64
            assert tuple(journal.move_of(code, game.attacks) for code in codes) == game.legal

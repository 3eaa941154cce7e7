"""The journal: six bits a move. The free game's runs up from the area's start, and the journey's down from its end."""

from collections.abc import Iterator, Sequence
from typing import Final

from durak_nes.game.cards import CARDS, PASS, SHOW, TRANSFER, Card, Move
from durak_nes.saves.format import JOURNAL_AT, JOURNAL_BYTES

# A card is its own code. A transfer or a show has the attack's rank, so its suit is enough.
CODE_PASS: Final = CARDS
CODE_TRANSFER, CODE_SHOW = CARDS + 2, CARDS + 6


def code_of(move: Move) -> int:
    if move >= PASS:
        return CODE_PASS + move - PASS
    return move if move < TRANSFER else (CODE_SHOW if move & SHOW else CODE_TRANSFER) + (move & 3)


def move_of(code: int, attacks: Sequence[Card]) -> Move:
    if code < CODE_TRANSFER:
        return code if code < CODE_PASS else PASS + code - CODE_PASS
    return (SHOW if code >= CODE_SHOW else TRANSFER) | sum(attacks[:1]) & ~3 | code & 3


def read_codes(ram: bytes, which: str, length: int) -> bytes:
    """Unpacks a game's codes. Four codes are packed into three bytes.

    The first three take the low six bits of one byte each. The fourth takes the top two bits of all three bytes, with
    its highest bits in the first.
    """
    codes = []
    for at in _groups(which, length):
        first, second, third = ram[at : at + 3]
        codes += [first & 63, second & 63, third & 63, first >> 6 << 4 | second >> 6 << 2 | third >> 6]
    return bytes(codes[:length])


def write_codes(ram: bytearray, which: str, codes: bytes) -> None:
    for number, at in enumerate(_groups(which, len(codes))):
        *three, fourth = codes[4 * number : 4 * number + 4].ljust(4, b"\0")
        ram[at : at + 3] = [code | (fourth >> shift & 3) << 6 for code, shift in zip(three, (4, 2, 0), strict=True)]


def _groups(which: str, length: int) -> Iterator[int]:
    for offset in range(0, min(-(-length // 4) * 3, JOURNAL_BYTES), 3):
        yield JOURNAL_AT + (offset if which == "free" else JOURNAL_BYTES - 3 - offset)

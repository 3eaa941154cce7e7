"""A deal's code: its number, its rules and its seats, in a few letters. asm/ladder/codes.s is the twin.

Each symbol is five bits. The first two are a check, and the rest are BITS. A bit is 0 where it agrees with the usual
table, and zeros at the end are left out, so the usual tables have short codes.
"""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.dealer.seats import KINDS, kind_code
from durak_nes.game.cards import NONE
from durak_nes.game.rules import MAX_SEATS, OPTION_FIELDS, OPTIONS, Rules
from durak_nes.journey.legs import CAST

# Crockford's base 32, which has no letter that looks like a digit
ALPHABET: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SYMBOL_BITS, CHECK_SYMBOLS = 5, 2
# The check starts from this, so that a row of zeros is no code.
CHECK_START: Final = 13


class Bit(NamedTuple):
    """One bit of a field of the saved game."""

    field: str
    byte: int
    mask: int
    # The bit counts only at a table that has this seat.
    seat: int = 0


def _number(field: str, byte: int, values: int, shift: int = 0, seat: int = 0) -> Iterator[Bit]:
    return (Bit(field, byte, 1 << shift + bit, seat) for bit in range((values - 1).bit_length()))


def _options(*names: str) -> list[Bit]:
    fields = {name: OPTION_FIELDS[name] for name in names}
    return [bit for name, at in fields.items() for bit in _number("rules", at.byte, len(OPTIONS[name]), at.shift)]


def _seats(field: str, values: int, *seats: int) -> list[Bit]:
    return [bit for seat in seats for bit in _number(field, seat, values, seat=seat)]


# The likelier a bit is to differ from the usual table's, the earlier it comes. People keep codes, so a new bit must go
# at the end, as a new option's does.
_EARLY: Final = ("deck", "players", "transfer", "lead", "throw_order", "draw_order", "first_limit")
BITS: Final = (
    *[bit for byte in range(4) for bit in _number("deal_number", byte, 256)],
    *_seats("characters", len(CAST), 1, 2, 0),
    *_options(*_EARLY[:2]),
    *_seats("kinds", len(KINDS), 1, 2),
    *_options(*_EARLY[2:]),
    *_number("leader", 0, MAX_SEATS + 1),
    *[bit for seat in (3, 4, 5) for bit in _seats("characters", len(CAST), seat) + _seats("kinds", len(KINDS), seat)],
    *_seats("kinds", len(KINDS), 0),
    *_options(*[name for name in OPTIONS if name not in _EARLY]),
)
CODE_SYMBOLS: Final = CHECK_SYMBOLS + -(-len(BITS) // SYMBOL_BITS)
USUAL: Final = {
    "deal_number": bytes(4),
    "leader": bytes([NONE]),
    "kinds": bytes([kind_code("pad_1"), *[kind_code("normal")] * (MAX_SEATS - 1)]),
    "characters": bytes(MAX_SEATS),
    "rules": bytes(Rules()),
}
# The rungs that every deal of the day is played against
DAILY_RUNGS: Final = (4, 5)


def symbols_of(fields: Mapping[str, bytes]) -> list[int]:
    """All CODE_SYMBOLS of the code for these fields of a saved game. A field that is left out is the usual one."""
    fields = {**USUAL, **fields}
    players = Rules.from_bytes(fields["rules"]).players
    body = [0] * (CODE_SYMBOLS - CHECK_SYMBOLS)
    for at, (field, byte, mask, seat) in enumerate(BITS):
        if seat < players and (fields[field][byte] ^ USUAL[field][byte]) & mask:
            body[at // SYMBOL_BITS] |= 1 << at % SYMBOL_BITS
    # The plain sum catches any one wrong symbol, and the weighted sum any two neighbours that have changed places.
    sums = sum(body), sum(place * symbol for place, symbol in enumerate(body, 1))
    return [*[(CHECK_START + total) % len(ALPHABET) for total in sums], *body]


def code_of(fields: Mapping[str, bytes]) -> str:
    return "".join(ALPHABET[symbol] for symbol in symbols_of(fields)).rstrip("0")


def daily_table(first_seat: str) -> dict[str, bytes]:
    """The table of the deal of the day, with this kind of seat for the player's."""
    return {
        "kinds": bytes(map(kind_code, [first_seat, *[RUNG_NAMES[rung - 1] for rung in DAILY_RUNGS]])),
        "characters": bytes([0, *[CAST.index(RUNGS[rung - 1].character) for rung in DAILY_RUNGS]]),
    }

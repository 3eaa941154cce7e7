"""Tables of formats 1 and 2, which have 64 units and some features that the cartridge no longer works out.

They are rearranged when they are loaded, and then give the very scores that they always gave.
"""

from itertools import pairwise
from typing import Final

from durak_nes.ai import features, relative_ranks
from durak_nes.ai.blocks import Rows, laid_out
from durak_nes.ai.facts import Facts
from durak_nes.ai.features import CLASSES, add_cards, add_rows
from durak_nes.ai.rows import ROWS
from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import JOKERS, RANKS
from durak_nes.game.sets import ALL_CLUBS, count, lowest, of_their_ranks

OLD_UNITS: Final = 64
OLD_ROWS: Final = {1: 2048, 2: 5120}
FORMAT_2_LAYOUT: Final = 0xC0148ABE

# Where each feature lay in its block of 256 rows, with the end of the last
_OLD_GENERAL: Final = {
    "phase": 0,
    "talon": 15,
    "seats": 35,
    "attacks": 55,
    "room": 76,
    "trump_card": 83,
    "matching": 97,
    "ranks": 102,
    "options": 111,
    "idle": 117,
    "role": 125,
    "voids": 133,
    "pair": 138,
    "talon_after": 152,
    "attacker_count": 166,
    "rival_cant_beat": 174,
    "": 180,
}
_OLD_STAGED: Final = {
    "hand": 0,
    "table": 28,
    "rival_holds": 56,
    "unseen": 84,
    "others_hold": 112,
    "to_beat": 140,
    "own_count": 168,
    "rival_count": 181,
    "third_count": 194,
    "rival_unknown": 208,
    "trumps": 215,
    "": 251,
}
_OLD_MOVES_AT, _OLD_CROSSINGS_AT, _OLD_CROSSINGS_END = 768, 2048, 5112

# The retired features' rows follow today's: a general block, and then a staged block for each stage.
_BLOCK: Final = 96
_GENERAL: Final = laid_out(
    _BLOCK, trump_card=RANKS, matching=5, voids=5, pair=RANKS, attacker_count=8, rival_cant_beat=6
)
_STAGED: Final = laid_out(_BLOCK, others_hold=CLASSES, to_beat=CLASSES, own_count=13, rival_count=13)
ROWS_WITH_RETIRED: Final = ROWS + 3 * _BLOCK


def old_rows() -> dict[int, int]:
    """For each row that older tables have, under today's number: its number there."""
    spans = [
        (features.FIRST_MOVE_ROW, _OLD_MOVES_AT, _OLD_CROSSINGS_AT),
        (relative_ranks.HAND_CARD[0], _OLD_CROSSINGS_AT, _OLD_CROSSINGS_END),
    ]
    blocks = [
        (_OLD_GENERAL, features.GENERAL, features.FIRST_GENERAL_ROW, _GENERAL),
        (_OLD_STAGED, features.STAGED, 0, _STAGED),
        (_OLD_STAGED, features.STAGED, features.STAGED_BLOCK, _STAGED),
    ]
    for number, (old, kept, kept_at, retired) in enumerate(blocks):
        for (name, start), (_, end) in pairwise(old.items()):
            is_kept = hasattr(kept, name)
            today = kept_at + getattr(kept, name) if is_kept else ROWS + number * _BLOCK + getattr(retired, name)
            spans.append((today, 256 * number + start, 256 * number + end))
    return {row: old for first, start, end in spans for row, old in enumerate(range(start, end), first)}


def add_retired_rows(facts: Facts, rows: Rows, length: int) -> int:
    """Gives the new length."""
    hand, voids, safe = facts.hand, 0, 0
    for suit in range(4):
        voids += hand & ALL_CLUBS << suit == 0
    rest = hand
    while rest:
        safe += beaters_of(lowest(rest), facts.trumps, facts.rules) & facts.rivals == 0
        rest &= rest - 1
    general = (
        _GENERAL.matching + min(count(hand & of_their_ranks(facts.table)), 4),
        _GENERAL.voids + voids,
        _GENERAL.attacker_count + min(facts.attacker_count, 7),
        _GENERAL.rival_cant_beat + min(safe, 5),
    )
    length = add_rows(rows, length, ROWS, general)
    for rank in range(RANKS):
        if count((hand & ~facts.trumps) >> 4 * rank & 15) > 1:
            length = add_rows(rows, length, ROWS, (_GENERAL.pair + rank,))
    if facts.talon:
        length = add_rows(rows, length, ROWS, (_GENERAL.trump_card + (facts.trump >> 2),))
    block = ROWS + _BLOCK * (1 if facts.talon else 2)
    length = add_cards(facts, rows, length, block + _STAGED.others_hold, facts.others & (facts.trumps | JOKERS))
    length = add_cards(facts, rows, length, block + _STAGED.to_beat, facts.to_beat)
    sizes = _STAGED.own_count + min(count(hand), 12), _STAGED.rival_count + min(facts.rival_count, 12)
    return add_rows(rows, length, block, sizes)

"""The features that know a card by its printed rank. Tables of format 1 have these rows alone, so they never change.

Rows come in blocks. The view has a general block, and a block for its stage (talon or none).
A move has a block for its kind and the stage. Within a block a feature is an offset plus a value.
"""

from typing import Final

from durak_nes.ai.blocks import Rows, laid_out
from durak_nes.ai.facts import Facts
from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, RANKS, SHOW, TRANSFER, Card, CardSet, Move
from durak_nes.game.sets import ALL_CLUBS, FIRST_OF_RANKS, above, below, count, lowest, of_their_ranks, rank_of

CLASSES: Final = 2 * RANKS
VIEW_BLOCK: Final = 256
MOVE_BLOCK: Final = 128
FIRST_MOVE_ROW: Final = 3 * VIEW_BLOCK
# Leading, adding to a defended attack, beating, adding after a take; transfers and shows are a fifth kind.
KIND_OF_PHASE: Final = (0, 1, 2, 1, 3)
TRANSFER_KIND: Final = 4
ROWS: Final = FIRST_MOVE_ROW + 5 * 2 * MOVE_BLOCK
LATE_TALON: Final = 6
TALON_STEPS: Final = tuple(size if size < 12 else min(9 + size // 4, 19) for size in range(55))

GENERAL: Final = laid_out(
    VIEW_BLOCK,
    phase=5 * 3,
    talon=20,
    seats=5 * 4,
    attacks=7 * 3,
    room=7,
    trump_card=RANKS,
    matching=5,
    ranks=9,
    options=3 * 2,
    idle=8,
    role=2 * 2 * 2,
    voids=5,
    pair=RANKS,
    talon_after=14,
    attacker_count=8,
    rival_cant_beat=6,
)
STAGED: Final = laid_out(
    VIEW_BLOCK,
    hand=CLASSES,
    table=CLASSES,
    rival_holds=CLASSES,
    unseen=CLASSES,
    others_hold=CLASSES,
    to_beat=CLASSES,
    own_count=13,
    rival_count=13,
    third_count=14,
    rival_unknown=7,
    trumps=6 * 6,
)
MOVE: Final = laid_out(
    MOVE_BLOCK,
    card=CLASSES,
    same_rank=4 * 2,
    same_suit=3 * 3,
    copies=4 * 3 * 2,
    known_beaters=3 * 3,
    unseen_beaters=7 * 2,
    follow_ups=4,
    own_count=8,
    rival_count=8,
    rival_copies=3,
    rival_took=3,
    show=1,
    decline=7,
)


def view_rows(facts: Facts, rows: Rows) -> int:
    """Gives how many rows it wrote."""
    hand, strong = facts.hand, facts.trumps | JOKERS
    block = VIEW_BLOCK * (1 if facts.talon else 2)
    length = _general_rows(facts, rows)
    length = add_cards(facts, rows, length, block + STAGED.hand, hand)
    length = add_cards(facts, rows, length, block + STAGED.table, facts.table)
    length = add_cards(facts, rows, length, block + STAGED.rival_holds, facts.rivals)
    length = add_cards(facts, rows, length, block + STAGED.unseen, facts.unseen & strong)
    length = add_cards(facts, rows, length, block + STAGED.others_hold, facts.others & strong)
    length = add_cards(facts, rows, length, block + STAGED.to_beat, facts.to_beat)
    counts = (
        STAGED.own_count + min(count(hand), 12),
        STAGED.rival_count + min(facts.rival_count, 12),
        STAGED.third_count + (13 if facts.third_count < 0 else min(facts.third_count, 12)),
        STAGED.rival_unknown + min(facts.rival_count - count(facts.rivals), 6),
        STAGED.trumps + min(count(hand & strong), 5) * 6 + min(count(facts.unseen & strong), 5),
    )
    return _add(rows, length, block, counts)


def _general_rows(facts: Facts, rows: Rows) -> int:
    hand, talon, rules = facts.hand, facts.talon, facts.rules
    voids = safe = 0
    for suit in range(4):
        voids += hand & ALL_CLUBS << suit == 0
    rest = hand
    while rest:
        safe += beaters_of(lowest(rest), facts.trumps, rules) & facts.rivals == 0
        rest &= rest - 1
    always = (
        GENERAL.phase + facts.phase * 3 + (talon > 0) + (talon > LATE_TALON),
        GENERAL.talon + TALON_STEPS[talon],
        GENERAL.seats + (facts.seats_left - 2) * 4 + rules.deck_index,
        GENERAL.attacks + facts.attacks * 3 + min(facts.attacks - facts.covers, 2),
        GENERAL.room + facts.limit - facts.attacks,
        GENERAL.matching + min(count(hand & of_their_ranks(facts.table)), 4),
        GENERAL.ranks + min(count(of_their_ranks(hand) & FIRST_OF_RANKS), 8),
        GENERAL.options + (rules.allows_transfer + rules.allows_show) * 2 + rules.leads_several,
        GENERAL.idle + min(facts.idle, 7),
        GENERAL.role + facts.is_attacker * 4 + rules.defender_draws_last * 2 + (rules.throwers_index > 0),
        GENERAL.voids + voids,
        GENERAL.attacker_count + min(facts.attacker_count, 7),
        GENERAL.rival_cant_beat + min(safe, 5),
    )
    length = _add(rows, 0, 0, always)
    for rank in range(RANKS):
        if count((hand & ~facts.trumps) >> 4 * rank & 15) > 1:
            length = _add(rows, length, GENERAL.pair, (rank,))
    if not talon:
        return length
    left = min(max(talon - facts.wanted + 6, 0), 13)
    return _add(rows, length, 0, (GENERAL.trump_card + (facts.trump >> 2), GENERAL.talon_after + left))


def move_rows(facts: Facts, move: Move, rows: Rows) -> int:
    kind = TRANSFER_KIND if TRANSFER <= move < PASS else KIND_OF_PHASE[facts.phase]
    block = FIRST_MOVE_ROW + (kind * 2 + (facts.talon == 0)) * MOVE_BLOCK
    if move >= PASS:
        return _add(rows, 0, block, (MOVE.decline + facts.attacks,))
    card, trumps, rivals, unseen = move & CARD_BITS, facts.trumps, facts.rivals, facts.unseen
    rest, rank = facts.hand & ~(1 << card), rank_of(card)
    lower, higher = below(card), above(card)
    copies = count(unseen & rank) * 3 + min(count((rivals | facts.others) & rank), 2)
    not_in_suit = beaters_of(card, trumps, facts.rules) & ~higher
    known_beaters = min(count(rivals & higher), 2) * 3 + min(count(rivals & not_in_suit), 2)
    of_card = (
        MOVE.card + _class_of(facts, card),
        MOVE.same_rank + count(rest & rank & ~trumps) * 2 + (rest & rank & trumps != 0),
        MOVE.same_suit + min(count(rest & lower), 2) * 3 + min(count(rest & higher), 2),
        MOVE.copies + copies * 2 + (facts.table & rank != 0),
        MOVE.known_beaters + known_beaters,
        MOVE.unseen_beaters + min(count(unseen & higher), 6) * 2 + (trumps >> card & 1),
        MOVE.follow_ups + min(count((unseen | rivals) & higher & of_their_ranks(facts.hand)), 3),
        MOVE.own_count + min(count(rest), 7),
        MOVE.rival_count + min(facts.rival_count, 7),
        MOVE.rival_copies + min(count(rivals & rank), 2),
        # A seat that took a low card of a suit probably lacked the higher ones.
        MOVE.rival_took + min(count(rivals & lower), 2),
    )
    length = _add(rows, 0, block, of_card)
    return _add(rows, length, block, (MOVE.show,)) if move & SHOW else length


def add_cards(facts: Facts, rows: Rows, length: int, offset: int, cards: CardSet) -> int:
    """A row for each card, by its class."""
    while cards:
        rows[length] = offset + _class_of(facts, lowest(cards))
        cards &= cards - 1
        length += 1
    return length


def _add(rows: Rows, length: int, offset: int, values: tuple[int, ...]) -> int:
    for value in values:
        rows[length] = offset + value
        length += 1
    return length


def _class_of(facts: Facts, card: Card) -> int:
    return (card >> 2) + RANKS * (facts.trumps >> card & 1)

"""The features that know a card by its printed rank.

A feature is one fact about a view or a move, such as the size of the talon. It has a row of the network's table for
each value that the fact can take, and picks the row of the value that holds now. A feature about a set of cards picks a
row for each card of the set, by the card's class: its rank, plus RANKS if it is a trump.

The rows come in blocks:

- The view has a staged block, in two copies: one for while the talon lasts, and one for after it.
- A move has a block for each kind of move and each of those two stages.
- The general block serves a view at either stage.

So a row's number is the start of its block, plus the feature's offset in the block, plus the value.
"""

from typing import Final

from durak_nes.ai.blocks import Rows, laid_out
from durak_nes.ai.facts import Facts
from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, RANKS, SHOW, TRANSFER, Card, CardSet, Move
from durak_nes.game.sets import FIRST_OF_RANKS, above, below, count, lowest, of_their_ranks, rank_of, under

CLASSES: Final = 2 * RANKS
STAGED_BLOCK: Final = 256
MOVE_BLOCK: Final = 128
GENERAL_BLOCK: Final = 128
# The kinds of move are leading, adding to an attack, beating, adding after a take, and transferring or showing.
KIND_OF_PHASE: Final = (0, 1, 2, 1, 3)
TRANSFER_KIND: Final = 4
FIRST_MOVE_ROW: Final = 2 * STAGED_BLOCK
FIRST_GENERAL_ROW: Final = FIRST_MOVE_ROW + 5 * 2 * MOVE_BLOCK
ROWS: Final = FIRST_GENERAL_ROW + GENERAL_BLOCK
LATE_TALON: Final = 6
TALON_STEPS: Final = tuple(size if size < 12 else min(9 + size // 4, 19) for size in range(55))

GENERAL: Final = laid_out(
    GENERAL_BLOCK,
    # The phase, and whether the talon is empty, low or high
    phase=5 * 3,
    talon=20,
    # How many seats are left, and the deck
    seats=5 * 4,
    # How many attack cards there are, and how many of them are uncovered
    attacks=7 * 3,
    # How many more attack cards the limit allows
    room=7,
    # How many different ranks we hold
    ranks=9,
    # The transfer and lead options
    options=3 * 2,
    idle=8,
    # Whether we are the attacker, whether the defender draws last, and whether throwing in is restricted
    role=2 * 2 * 2,
    # What would be left of the talon if the bout ended now
    talon_after=14,
)
STAGED: Final = laid_out(
    STAGED_BLOCK,
    # A row for each card: in our hand, on the table, and known to be the rival's; and for each unseen trump or joker
    hand=CLASSES,
    table=CLASSES,
    rival_holds=CLASSES,
    unseen=CLASSES,
    third_count=14,
    # How many of the rival's cards we don't know
    rival_unknown=7,
    # How many trumps and jokers we hold, and how many are unseen
    trumps=6 * 6,
    # Where trumps don't beat spades: how many spades we hold, how many are outside, and how many of ours top those
    spades=5 * 5 * 3,
)
MOVE: Final = laid_out(
    MOVE_BLOCK,
    card=CLASSES,
    # The other plain cards of its rank that we hold, and whether we hold a trump of that rank
    same_rank=4 * 2,
    # The lower and the higher cards of its suit that we hold
    same_suit=3 * 3,
    # The cards of its rank that are unseen, and known to be in other hands; and whether the rank is on the table
    copies=4 * 3 * 2,
    # The rival's known cards that beat it: in its suit, and otherwise
    known_beaters=3 * 3,
    # The unseen cards that beat it in its suit, and whether it is a trump
    unseen_beaters=7 * 2,
    # The cards that might cover it and that we could then throw in on
    follow_ups=4,
    own_count=8,
    rival_count=8,
    # The rival's known cards of its rank
    rival_copies=3,
    # The rival's known lower cards of its suit. A seat that took such a card probably lacked the higher ones.
    rival_took=3,
    show=1,
    # A pass or a take picks only this, by the number of attack cards.
    decline=7,
)


def view_rows(facts: Facts, rows: Rows) -> int:
    """Gives how many rows it wrote."""
    hand, strong = facts.hand, facts.trumps | JOKERS
    block = 0 if facts.talon else STAGED_BLOCK
    length = _general_rows(facts, rows)
    length = add_cards(facts, rows, length, block + STAGED.hand, hand)
    length = add_cards(facts, rows, length, block + STAGED.table, facts.table)
    length = add_cards(facts, rows, length, block + STAGED.rival_holds, facts.rivals)
    length = add_cards(facts, rows, length, block + STAGED.unseen, facts.unseen & strong)
    counts = (
        STAGED.third_count + (13 if facts.third_count < 0 else min(facts.third_count, 12)),
        STAGED.rival_unknown + min(facts.rival_count - count(facts.rivals), 6),
        STAGED.trumps + min(count(hand & strong), 5) * 6 + min(count(facts.unseen & strong), 5),
    )
    length = add_rows(rows, length, block, counts)
    if not facts.untrumpable:
        return length
    ours, outside = hand & facts.untrumpable, facts.outside & facts.untrumpable
    spades = min(count(ours), 4) * 15 + min(count(outside), 4) * 3 + min(count(ours & ~under(outside)), 2)
    return add_rows(rows, length, block, (STAGED.spades + spades,))


def _general_rows(facts: Facts, rows: Rows) -> int:
    talon, rules = facts.talon, facts.rules
    always = (
        GENERAL.phase + facts.phase * 3 + (talon > 0) + (talon > LATE_TALON),
        GENERAL.talon + TALON_STEPS[talon],
        GENERAL.seats + (facts.seats_left - 2) * 4 + rules.deck_index,
        GENERAL.attacks + facts.attacks * 3 + min(facts.attacks - facts.covers, 2),
        GENERAL.room + facts.limit - facts.attacks,
        GENERAL.ranks + min(count(of_their_ranks(facts.hand) & FIRST_OF_RANKS), 8),
        GENERAL.options + (rules.allows_transfer + rules.allows_show) * 2 + rules.leads_several,
        GENERAL.idle + min(facts.idle, 7),
        GENERAL.role + facts.is_attacker * 4 + rules.defender_draws_last * 2 + (rules.throwers_index > 0),
    )
    length = add_rows(rows, 0, FIRST_GENERAL_ROW, always)
    if not talon:
        return length
    left = min(max(talon - facts.wanted + 6, 0), 13)
    return add_rows(rows, length, FIRST_GENERAL_ROW, (GENERAL.talon_after + left,))


def move_rows(facts: Facts, move: Move, rows: Rows) -> int:
    kind = TRANSFER_KIND if TRANSFER <= move < PASS else KIND_OF_PHASE[facts.phase]
    block = FIRST_MOVE_ROW + (kind * 2 + (facts.talon == 0)) * MOVE_BLOCK
    if move >= PASS:
        return add_rows(rows, 0, block, (MOVE.decline + facts.attacks,))
    card, trumps, rivals, unseen = move & CARD_BITS, facts.trumps, facts.rivals, facts.unseen
    rest, rank = facts.hand & ~(1 << card), rank_of(card)
    lower, higher = below(card), above(card)
    copies = count(unseen & rank) * 3 + min(count((rivals | facts.others) & rank), 2)
    not_in_suit = beaters_of(card, trumps, facts.rules) & ~higher
    known_beaters = min(count(rivals & higher), 2) * 3 + min(count(rivals & not_in_suit), 2)
    of_card = (
        MOVE.card + class_of(facts, card),
        MOVE.same_rank + count(rest & rank & ~trumps) * 2 + (rest & rank & trumps != 0),
        MOVE.same_suit + min(count(rest & lower), 2) * 3 + min(count(rest & higher), 2),
        MOVE.copies + copies * 2 + (facts.table & rank != 0),
        MOVE.known_beaters + known_beaters,
        MOVE.unseen_beaters + min(count(unseen & higher), 6) * 2 + (trumps >> card & 1),
        MOVE.follow_ups + min(count((unseen | rivals) & higher & of_their_ranks(facts.hand)), 3),
        MOVE.own_count + min(count(rest), 7),
        MOVE.rival_count + min(facts.rival_count, 7),
        MOVE.rival_copies + min(count(rivals & rank), 2),
        MOVE.rival_took + min(count(rivals & lower), 2),
    )
    length = add_rows(rows, 0, block, of_card)
    return add_rows(rows, length, block, (MOVE.show,)) if move & SHOW else length


def add_cards(facts: Facts, rows: Rows, length: int, offset: int, cards: CardSet) -> int:
    """A row for each card, by its class."""
    while cards:
        rows[length] = offset + class_of(facts, lowest(cards))
        cards &= cards - 1
        length += 1
    return length


def add_rows(rows: Rows, length: int, offset: int, values: tuple[int, ...]) -> int:
    for value in values:
        rows[length] = offset + value
        length += 1
    return length


def class_of(facts: Facts, card: Card) -> int:
    return (card >> 2) + RANKS * (facts.trumps >> card & 1)

"""The features that know a card by its relative rank: how many cards that are still outside lie above and below it.

A card is outside if it could yet be played against us, from an opponent's hand or from the talon. Once the ace and the
king are discarded, the queen has nothing above it, and picks the rows that the ace did.

Each of these features crosses a few small facts, its digits, and has a row for every combination of them. A digit that
is too large counts as its last value. `stage` is 1 once the talon is empty, and `strong` is 1 for a trump or a joker.

To be quick on the 6502, they take any strong card to beat any plain one, and a trump to be beaten only in its own suit.
That is exact under the usual rules without jokers, and the network learns to allow for the rest.
"""

from typing import Final

from durak_nes.ai import features
from durak_nes.ai.blocks import Crossings, Rows, pick
from durak_nes.ai.facts import Facts
from durak_nes.ai.features import KIND_OF_PHASE, class_of
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, RANKS, SHOW, TAKE, TRANSFER, Card, CardSet, Move
from durak_nes.game.rules import DEFEND, HAND_SIZE, LEAD
from durak_nes.game.sets import FIRST_OF_RANKS, above, below, count, lowest, of_their_ranks, rank_of, under

ROWS: Final = 5120
# For each size of the talon, the era of the game that it belongs to
ERAS: Final = tuple((size > 0) + (size > 3) + (size > 8) + (size > 15) for size in range(55))
ADDING, BEATING = 1, 2

LAYOUT: Final = Crossings(features.ROWS, ROWS)
# For each card that we hold: the cards outside above and below it, whether the rival is known to hold a higher one,
# whether a card of its rank is outside, and whether we hold another of its rank
HAND_CARD: Final = LAYOUT.add("hand_card", stage=2, strong=2, above=6, below=3, rival_above=2, copies=2, paired=2)
# For each card that the rival is known to hold: ours above and below it, and the other cards of its rank
RIVAL_CARD: Final = LAYOUT.add("rival_card", stage=2, strong=2, ours_above=3, ours_below=2, copies=3, on_table=2)
# For each card on the table: the cards outside above it, and the cards of its rank that are ours or outside
TABLE_CARD: Final = LAYOUT.add("table_card", stage=2, strong=2, above=4, our_copies=3, copies=2)
# How many cards could be thrown in, and how many of those, unseen or known, we could not beat in their suit
THREAT: Final = LAYOUT.add("threat", stage=2, defending=2, throwable=5, unseen=3, known=3)
# The sizes of our hand and the rival's
SIZES: Final = LAYOUT.add("sizes", stage=2, own=7, rival=7)
# The throwers option, whether transfers are still barred, and whether this is a duel, a crowd or teams
HOUSE: Final = LAYOUT.add("house", throwers=4, too_soon=2, company=3)
# Our seat after the defender's, and how many others may still throw in
SEATING: Final = LAYOUT.add("seating", stage=2, after_defender=6, waiting=3)
TEAM: Final = LAYOUT.add("team", stage=2, partners=3, more_opponents=2, partners_cards=7)


# The rest are about a move.
# Its kind, the talon's size, and whether it spends nothing, a plain card, a trump or one of the top trumps
TIMING: Final = LAYOUT.add("timing", kind=4, company=3, era=5, worth=4)
# Who would get the trump card if the bout ended after this move, how good that card is, and how many we would draw
DRAWING: Final = LAYOUT.add("drawing", action=4, fate=6, above_trump_card=3, drawn=3)
# The played card, in the terms of HAND_CARD
PLAYED: Final = LAYOUT.add("played", kind=4, stage=2, strong=2, above=5, below=2, rival_above=2, copies=2)
# How many lower cards of its suit, still outside, the rest of our hand could no longer beat in that suit
GUARD: Final = LAYOUT.add("guard", stage=2, beating=2, strong=2, unguarded=5)
# The strong cards that we would keep, how many of those nothing outside beats, and the strong cards outside
TRUMPS_LEFT: Final = LAYOUT.add("trumps_left", stage=2, beating=2, ours=4, tops=3, outside=3)
# The cards that we would keep which nothing outside beats, and how many ranks the others have
WAY_OUT: Final = LAYOUT.add("way_out", stage=2, beating=2, winners=3, other_ranks=6)
# After a cover: how we would meet the known and the unseen cards that could then be thrown in
KNOWN_THROWS: Final = LAYOUT.add("known_throws", stage=2, in_suit=3, trumped=3, unbeaten=3)
UNSEEN_THROWS: Final = LAYOUT.add("unseen_throws", stage=2, in_suit=4, trumped=4, unbeaten=3)
# After a cover: the chance that an opponent holds a card of its rank
OPENING: Final = LAYOUT.add("opening", stage=2, room=3, on_table=2, chance=5)
# After an attack: the cards that we could add, by whether the rival is known to beat them
FOLLOW_UPS: Final = LAYOUT.add("follow_ups", stage=2, leading=2, beaten=3, plain=3, strong=3)
# After an attack: the rival's cheapest known answer, and whether we could throw in on that
ANSWER: Final = LAYOUT.add("answer", stage=2, means=3, our_copies=3, on_table=2)
# After an attack: the chances that the rival can beat it in its suit, and can trump it
CHANCE: Final = LAYOUT.add("chance", stage=2, strong=2, in_suit=6, trumped=5)
# A spade that trumps don't beat, in the terms of HAND_CARD
SPADE: Final = LAYOUT.add("spade", kind=4, stage=2, above=3, rival_above=2)
# Where nobody may throw in, cards have other values. `worth` is half the card's class, and last a pass or a take.
PLAIN: Final = LAYOUT.add("plain", stage=2, beating=2, worth=RANKS + 1)


def add_view_rows(facts: Facts, rows: Rows, length: int) -> int:
    """Gives the new length."""
    stage, hand, matching = int(facts.talon == 0), facts.hand, of_their_ranks(facts.table)
    length = _add_card_rows(facts, rows, length)
    unbeaten = matching & ~under(hand)
    throwable = count(matching & (facts.unseen | facts.opponents))
    threat = count(unbeaten & facts.unseen), count(unbeaten & facts.opponents)
    length = pick(rows, length, THREAT, (stage, int(facts.phase == DEFEND), throwable, *threat))
    length = pick(rows, length, SIZES, (stage, count(hand), facts.rival_count))
    length = pick(rows, length, HOUSE, (facts.rules.throwers_index, int(facts.too_soon), _company(facts)))
    length = pick(rows, length, SEATING, (stage, facts.after_defender, facts.waiting))
    if not facts.rules.has_teams:
        return length
    more_opponents = facts.seats_left - facts.partners - 2
    return pick(rows, length, TEAM, (stage, facts.partners, more_opponents, facts.partners_cards))


def _add_card_rows(facts: Facts, rows: Rows, length: int) -> int:
    stage, hand, rivals, outside = int(facts.talon == 0), facts.hand, facts.rivals, facts.outside
    cards = hand | rivals | facts.table
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        strong, higher, lower = (facts.trumps | JOKERS) >> card & 1, above(card), below(card)
        copies = rank_of(card) & ~(1 << card)
        if hand >> card & 1:
            digits = count(outside & higher), count(outside & lower), rivals & higher
            length = pick(rows, length, HAND_CARD, (stage, strong, *digits, outside & copies, hand & copies))
        elif rivals >> card & 1:
            digits = count(hand & higher), hand & lower, count(rivals & copies)
            length = pick(rows, length, RIVAL_CARD, (stage, strong, *digits, facts.table & copies))
        else:
            digits = count(outside & higher), count(hand & copies), outside & copies
            length = pick(rows, length, TABLE_CARD, (stage, strong, *digits))
    return length


def add_move_rows(facts: Facts, move: Move, rows: Rows, length: int) -> int:
    stage, card, outside = int(facts.talon == 0), move & CARD_BITS, facts.outside
    kind = ADDING if TRANSFER <= move < PASS else KIND_OF_PHASE[facts.phase]
    beating = int(kind == BEATING)
    if not facts.rules.most_throwers:
        length = pick(rows, length, PLAIN, (stage, beating, RANKS if move >= PASS else class_of(facts, card) >> 1))
    if move >= PASS:
        length = pick(rows, length, TIMING, (kind, _company(facts), ERAS[facts.talon], 0))
        kept = count(facts.hand | facts.table if move == TAKE else facts.hand)
        return _add_drawing_row(facts, 2 + beating, kept, rows, length)
    rest, higher, lower = facts.hand if move & SHOW else facts.hand & ~(1 << card), above(card), below(card)
    strong = (facts.trumps | JOKERS) >> card & 1
    worth = 1 + strong + (strong and count(outside & higher) < 2)
    length = pick(rows, length, TIMING, (kind, _company(facts), ERAS[facts.talon], worth))
    length = _add_drawing_row(facts, beating, count(rest), rows, length)
    digits = count(outside & higher), outside & lower, facts.rivals & higher, outside & rank_of(card)
    length = pick(rows, length, PLAYED, (kind, stage, strong, *digits))
    if facts.untrumpable >> card & 1:
        length = pick(rows, length, SPADE, (kind, stage, count(outside & higher), facts.rivals & higher))
    length = pick(rows, length, GUARD, (stage, beating, strong, count(outside & lower & ~under(rest))))
    length = _add_rest_rows(facts, rest, beating, rows, length)
    if beating:
        return _add_cover_rows(facts, card, rest, rows, length)
    return _add_attack_rows(facts, card, rest, rows, length)


def _add_drawing_row(facts: Facts, action: int, kept: int, rows: Rows, length: int) -> int:
    """If the bout ended now, the trump card would go: before our turn to draw, to us, after us, or to nobody yet."""
    if not facts.talon:
        return length
    wanted, reaching_us = max(HAND_SIZE - kept, 0), max(facts.talon - facts.drawn_before, 0)
    drawn = min(wanted, reaching_us)
    fate = 0 if not reaching_us else 1 if drawn == reaching_us else 2 + max(reaching_us - drawn - facts.drawn_after, 0)
    return pick(rows, length, DRAWING, (action, fate, count(facts.outside & above(facts.trump)), drawn))


def _add_rest_rows(facts: Facts, rest: CardSet, beating: int, rows: Rows, length: int) -> int:
    stage, strong, outside = int(facts.talon == 0), facts.trumps | JOKERS, facts.outside
    tops = rest & ~under(outside)
    trumps = count(rest & strong), count(tops & strong), count(outside & strong)
    length = pick(rows, length, TRUMPS_LEFT, (stage, beating, *trumps))
    winners = tops & strong if outside & strong else tops
    other_ranks = count(of_their_ranks(rest & ~winners) & FIRST_OF_RANKS)
    return pick(rows, length, WAY_OUT, (stage, beating, count(winners), other_ranks))


def _add_cover_rows(facts: Facts, card: Card, rest: CardSet, rows: Rows, length: int) -> int:
    """How the rest of the hand would meet what could then be thrown in, and the chance that the cover lets more in."""
    stage, strong, rank = int(facts.talon == 0), facts.trumps | JOKERS, rank_of(card)
    room = facts.limit - facts.attacks
    matching, in_suit = of_their_ranks(facts.table) | rank if room else 0, under(rest)
    trumped = ~strong & ~in_suit if rest & strong else 0
    for feature, cards in ((KNOWN_THROWS, matching & facts.opponents), (UNSEEN_THROWS, matching & facts.unseen)):
        ways = count(cards & in_suit), count(cards & trumped), count(cards & ~in_suit & ~trumped)
        length = pick(rows, length, feature, (stage, *ways))
    chance = _chance(facts, rank, facts.opponents, facts.opponents_unknown, 4)
    return pick(rows, length, OPENING, (stage, room, facts.table & rank, chance))


def _add_attack_rows(facts: Facts, card: Card, rest: CardSet, rows: Rows, length: int) -> int:
    """How the rival would meet the card, and the cards that we could add to it."""
    stage, strong, rivals = int(facts.talon == 0), facts.trumps | JOKERS, facts.rivals
    matching, higher, is_strong = of_their_ranks(facts.table) | rank_of(card), above(card), strong >> card & 1
    plain, beaten = rest & matching & ~strong, under(rivals)
    follow_ups = count(plain & beaten), count(plain & ~beaten), count(rest & matching & strong)
    length = pick(rows, length, FOLLOW_UPS, (stage, int(facts.phase == LEAD), *follow_ups))

    trumping = 0 if is_strong else strong
    means = 1 if rivals & higher else 2 if rivals & trumping else 0
    answer = rank_of(lowest(rivals & (higher if means == 1 else trumping))) if means else 0
    length = pick(rows, length, ANSWER, (stage, means, count(rest & answer), matching & answer))

    unknown = facts.rival_count - count(rivals)
    chances = _chance(facts, higher, rivals, unknown, 5), _chance(facts, trumping, rivals, unknown, 4)
    return pick(rows, length, CHANCE, (stage, is_strong, *chances))


def _chance(facts: Facts, cards: CardSet, known: CardSet, unknown: int, certain: int) -> int:
    """A digit for the chance that a hand has one of the cards: `certain`, or else the expected number in thirds."""
    if known & cards:
        return certain
    thirds, unseen, steps = 3 * count(facts.unseen & cards) * unknown, count(facts.unseen), 0
    for step in range(certain - 1):
        steps += thirds > step * unseen
    return steps


def _company(facts: Facts) -> int:
    """0 when two seats are left, 1 when more are, and 2 with teams."""
    return 0 if facts.seats_left == 2 else 1 + facts.rules.has_teams

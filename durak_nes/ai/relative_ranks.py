"""The features that know a card by its relative rank among those outside: in an opponent's hand, or in the talon.

They take any trump or joker to beat any plain card, and a trump to be beaten in its suit alone. That is exact without
jokers, and near enough with them.
"""

from typing import Final

from durak_nes.ai import features
from durak_nes.ai.blocks import Crossings, Rows, pick
from durak_nes.ai.facts import Facts
from durak_nes.ai.features import KIND_OF_PHASE
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, SHOW, TAKE, TRANSFER, Card, CardSet, Move
from durak_nes.game.rules import DEFEND, HAND_SIZE, LEAD
from durak_nes.game.sets import FIRST_OF_RANKS, above, below, count, lowest, of_their_ranks, rank_of, under

ROWS: Final = 5120
# By the size of the talon
ERAS: Final = tuple((size > 0) + (size > 3) + (size > 8) + (size > 15) for size in range(55))
ADDING, BEATING = 1, 2

LAYOUT: Final = Crossings(features.ROWS, ROWS)
HAND_CARD: Final = LAYOUT.add("hand_card", stage=2, strong=2, above=6, below=3, rival_above=2, copies=2, paired=2)
RIVAL_CARD: Final = LAYOUT.add("rival_card", stage=2, strong=2, ours_above=3, ours_below=2, copies=3, on_table=2)
TABLE_CARD: Final = LAYOUT.add("table_card", stage=2, strong=2, above=4, our_copies=3, copies=2)
THREAT: Final = LAYOUT.add("threat", stage=2, defending=2, throwable=5, unseen=3, known=3)
SIZES: Final = LAYOUT.add("sizes", stage=2, own=7, rival=7)
HOUSE: Final = LAYOUT.add("house", throwers=4, too_soon=2, company=3)
SEATING: Final = LAYOUT.add("seating", stage=2, after_defender=6, waiting=3)
TEAM: Final = LAYOUT.add("team", stage=2, partners=3, more_opponents=2, partners_cards=7)

TIMING: Final = LAYOUT.add("timing", kind=4, company=3, era=5, worth=4)
DRAWING: Final = LAYOUT.add("drawing", action=4, fate=6, above_trump_card=3, drawn=3)
PLAYED: Final = LAYOUT.add("played", kind=4, stage=2, strong=2, above=5, below=2, rival_above=2, copies=2)
GUARD: Final = LAYOUT.add("guard", stage=2, beating=2, strong=2, unguarded=5)
TRUMPS_LEFT: Final = LAYOUT.add("trumps_left", stage=2, beating=2, ours=4, tops=3, outside=3)
WAY_OUT: Final = LAYOUT.add("way_out", stage=2, beating=2, winners=3, other_ranks=6)
KNOWN_THROWS: Final = LAYOUT.add("known_throws", stage=2, in_suit=3, trumped=3, unbeaten=3)
UNSEEN_THROWS: Final = LAYOUT.add("unseen_throws", stage=2, in_suit=4, trumped=4, unbeaten=3)
OPENING: Final = LAYOUT.add("opening", stage=2, room=3, on_table=2, chance=5)
FOLLOW_UPS: Final = LAYOUT.add("follow_ups", stage=2, leading=2, beaten=3, plain=3, strong=3)
ANSWER: Final = LAYOUT.add("answer", stage=2, means=3, our_copies=3, on_table=2)
CHANCE: Final = LAYOUT.add("chance", stage=2, strong=2, in_suit=6, trumped=5)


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
    """That a hand has one of the cards: `certain` if it is known to, else the number to expect, in thirds."""
    if known & cards:
        return certain
    thirds, unseen, steps = 3 * count(facts.unseen & cards) * unknown, count(facts.unseen), 0
    for step in range(certain - 1):
        steps += thirds > step * unseen
    return steps


def _company(facts: Facts) -> int:
    """A duel, a crowd, or teams."""
    return 0 if facts.seats_left == 2 else 1 + facts.rules.has_teams

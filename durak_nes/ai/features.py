"""What Hard's network sees: each feature of a view or a move picks one row of its tables.

Rows come in blocks. The view has a general block, and a block for its stage (talon or none).
A move has a block for its kind and the stage. Within a block a feature is an offset plus a value.
"""

from itertools import accumulate
from typing import Final, NamedTuple

from durak_nes.game.cards import (
    CARD_BITS,
    JOKERS,
    OF_SUIT,
    PASS,
    RANKS,
    RED_JOKER,
    SAME_RANK,
    SAME_SUIT,
    SHOW,
    TRANSFER,
    beaters_under,
    members,
    trumps_under,
)
from durak_nes.game.rules import DEFEND, HAND_SIZE, OPTIONS
from durak_nes.game.view import View, next_seat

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


class General(NamedTuple):
    phase: int = 5 * 3
    talon: int = 20
    seats: int = 5 * 4
    attacks: int = 7 * 3
    room: int = 7
    trump_card: int = RANKS
    matching: int = 5
    ranks: int = 9
    options: int = 3 * 2
    idle: int = 8
    role: int = 2 * 2 * 2
    voids: int = 5
    pair: int = RANKS
    talon_after: int = 14
    attacker_count: int = 8
    rival_cant_beat: int = 6


class Staged(NamedTuple):
    hand: int = CLASSES
    table: int = CLASSES
    rival_holds: int = CLASSES
    unseen: int = CLASSES
    others_hold: int = CLASSES
    to_beat: int = CLASSES
    own_count: int = 13
    rival_count: int = 13
    third_count: int = 14
    rival_unknown: int = 7
    trumps: int = 6 * 6


class OfMove(NamedTuple):
    card: int = CLASSES
    same_rank: int = 4 * 2
    same_suit: int = 3 * 3
    copies: int = 4 * 3 * 2
    known_beaters: int = 3 * 3
    unseen_beaters: int = 7 * 2
    follow_ups: int = 4
    own_count: int = 8
    rival_count: int = 8
    rival_copies: int = 3
    rival_took: int = 3
    show: int = 1
    decline: int = 7


# The defaults above are sizes; these hold the offsets.
GENERAL: Final = General(*accumulate(General()[:-1], initial=0))
STAGED: Final = Staged(*accumulate(Staged()[:-1], initial=0))
MOVE: Final = OfMove(*accumulate(OfMove()[:-1], initial=0))


class Features:
    """A view, sorted by where each card is thought to be."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.trumps = trumps_under(view.trump)
        self.beaters = beaters_under(view.trump)
        self.stage = 0 if view.talon else 1
        players = view.rules.players
        # The rival is the seat that our cards will meet: the defender, or the seat we would attack next.
        self.rival = next_seat(view.seat, players, view.out) if view.phase == DEFEND else view.defender
        self.third = next_seat(self.rival, players, view.out | 1 << view.seat)
        self.unseen = view.unseen
        self.rivals = view.known[self.rival]
        self.others = sum(cards for seat, cards in enumerate(view.known) if seat not in (view.seat, self.rival))
        if view.seats_left == 2 and view.talon <= 1:
            self.rivals, self.unseen = self.rivals | self.unseen, 0
        self.table_ranks = _ranks_of(view.table)
        self.held_ranks = _ranks_of(view.hand)

    def card_class(self, card: int) -> int:
        return (card >> 2) + RANKS * (self.trumps >> card & 1)

    def view_rows(self) -> list[int]:
        return self._general_rows() + [VIEW_BLOCK * (1 + self.stage) + row for row in self._staged_rows()]

    def _general_rows(self) -> list[int]:
        view, rules, hand = self.view, self.view.rules, self.view.hand
        plain = hand & ~self.trumps
        attacks = len(view.attacks)
        wanted = sum(max(HAND_SIZE - count, 0) for count in view.counts)
        first_of_ranks = range(0, RED_JOKER + 1, 4)
        role = (view.seat == view.attacker) * 4 + (rules.draw_order == "defender-last") * 2
        rows = [
            GENERAL.phase + view.phase * 3 + (view.talon > 0) + (view.talon > LATE_TALON),
            GENERAL.talon + TALON_STEPS[view.talon],
            GENERAL.seats + (view.seats_left - 2) * 4 + OPTIONS["deck"].index(rules.deck),
            GENERAL.attacks + attacks * 3 + min(attacks - len(view.covers), 2),
            GENERAL.room + view.limit - attacks,
            GENERAL.matching + min((hand & self.table_ranks).bit_count(), 4),
            GENERAL.ranks + min(sum(1 for card in first_of_ranks if hand & SAME_RANK[card]), 8),
            GENERAL.options + OPTIONS["transfer"].index(rules.transfer) * 2 + (rules.lead == "several"),
            GENERAL.idle + min(view.idle, 7),
            GENERAL.role + role + (rules.throwers == "neighbours"),
            GENERAL.voids + sum(1 for suit in OF_SUIT if not hand & suit),
            GENERAL.attacker_count + min(view.counts[view.attacker], 7),
            GENERAL.rival_cant_beat + min(sum(1 for card in members(hand) if not self.beaters[card] & self.rivals), 5),
        ]
        rows += [GENERAL.pair + (card >> 2) for card in first_of_ranks if (plain & SAME_RANK[card]).bit_count() > 1]
        if view.talon:
            rows.append(GENERAL.trump_card + (view.trump >> 2))
            rows.append(GENERAL.talon_after + min(max(view.talon - wanted + 6, 0), 13))
        return rows

    def _staged_rows(self) -> list[int]:
        view, counts = self.view, self.view.counts
        strong = self.trumps | JOKERS
        rows = [
            offset + self.card_class(card)
            for offset, cards in (
                (STAGED.hand, view.hand),
                (STAGED.table, view.table),
                (STAGED.rival_holds, self.rivals),
                (STAGED.unseen, self.unseen & strong),
                (STAGED.others_hold, self.others & strong),
            )
            for card in members(cards)
        ]
        if view.phase == DEFEND:
            rows.append(STAGED.to_beat + self.card_class(view.attacks[len(view.covers)]))
        held, unseen = (view.hand & strong).bit_count(), (self.unseen & strong).bit_count()
        return [
            *rows,
            STAGED.own_count + min(counts[view.seat], 12),
            STAGED.rival_count + min(counts[self.rival], 12),
            STAGED.third_count + (13 if self.third == self.rival else min(counts[self.third], 12)),
            STAGED.rival_unknown + min(counts[self.rival] - self.rivals.bit_count(), 6),
            STAGED.trumps + min(held, 5) * 6 + min(unseen, 5),
        ]

    def move_rows(self, move: int) -> list[int]:
        kind = TRANSFER_KIND if TRANSFER <= move < PASS else KIND_OF_PHASE[self.view.phase]
        block = FIRST_MOVE_ROW + (kind * 2 + self.stage) * MOVE_BLOCK
        if move >= PASS:
            return [block + MOVE.decline + len(self.view.attacks)]
        rows = self._card_rows(move & CARD_BITS)
        if move & SHOW:
            rows.append(MOVE.show)
        return [block + row for row in rows]

    def _card_rows(self, card: int) -> list[int]:
        view, trumps, rivals, unseen = self.view, self.trumps, self.rivals, self.unseen
        rest = view.hand & ~(1 << card)
        rank, beaters = SAME_RANK[card], self.beaters[card]
        lower = SAME_SUIT[card] & (1 << card) - 1
        higher = SAME_SUIT[card] & -(2 << card)
        copies = (unseen & rank).bit_count() * 3 + _count((rivals | self.others) & rank, 2)
        return [
            MOVE.card + self.card_class(card),
            MOVE.same_rank + (rest & rank & ~trumps).bit_count() * 2 + _count(rest & rank & trumps, 1),
            MOVE.same_suit + _count(rest & lower, 2) * 3 + _count(rest & higher, 2),
            MOVE.copies + copies * 2 + (self.table_ranks >> card & 1),
            MOVE.known_beaters + _count(rivals & higher, 2) * 3 + _count(rivals & beaters & ~higher, 2),
            MOVE.unseen_beaters + _count(unseen & higher, 6) * 2 + (trumps >> card & 1),
            MOVE.follow_ups + _count((unseen | rivals) & higher & self.held_ranks, 3),
            MOVE.own_count + _count(rest, 7),
            MOVE.rival_count + min(view.counts[self.rival], 7),
            MOVE.rival_copies + _count(rivals & rank, 2),
            # A seat that took a low card of a suit probably lacked the higher ones.
            MOVE.rival_took + _count(rivals & lower, 2),
        ]


def _count(cards: int, most: int) -> int:
    return min(cards.bit_count(), most)


def _ranks_of(cards: int) -> int:
    ranks = 0
    for card in members(cards):
        ranks |= SAME_RANK[card]
    return ranks

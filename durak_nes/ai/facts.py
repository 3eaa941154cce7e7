"""A view, worked into the plain numbers that Hard's features are made from."""

from typing import NamedTuple

from durak_nes.game.beating import untrumpable_suit
from durak_nes.game.cards import Card, CardSet, Seat
from durak_nes.game.legal import is_too_soon_to_transfer
from durak_nes.game.rules import DEFEND, HAND_SIZE, PILE, Rules
from durak_nes.game.sets import count
from durak_nes.game.sides import clockwise, next_seat, side_of
from durak_nes.game.view import View


class Facts(NamedTuple):
    """The rival is the seat that our cards will meet next. The third seat is the one after the rival."""

    rules: Rules
    rival: Seat
    # With two seats left, this is the rival again.
    third: Seat
    # No transfer is allowed yet, because nothing has been discarded.
    too_soon: bool
    phase: int
    talon: int
    idle: int
    seats_left: int
    is_attacker: bool
    trump: Card
    trumps: CardSet
    # The plain suit that trumps don't beat, if the rules make one
    untrumpable: CardSet
    hand: CardSet
    table: CardSet
    # The cards that the rival is known to hold, and those that any other seat is known to hold
    rivals: CardSet
    others: CardSet
    unseen: CardSet
    # The cards that any opponent is known to hold
    opponents: CardSet
    # Every card that could yet be played against us: the opponents', the unseen, and the trump card under the talon
    outside: CardSet
    attacks: int
    covers: int
    limit: int
    # The card that we must beat, or the empty set
    to_beat: CardSet
    attacker_count: int
    rival_count: int
    # -1 when there are only two seats left
    third_count: int
    # How many cards would be drawn if the bout ended now, and the talon lasted
    wanted: int
    # How many of them would go to the seats that draw before us, and after us
    drawn_before: int
    drawn_after: int
    # How many of the opponents' cards are not known
    opponents_unknown: int
    # How many partners are still in, and how many cards they hold
    partners: int
    partners_cards: int
    # Our seat, counted from the defender's among the seats that are still in
    after_defender: int
    # How many other seats are against the defender, hold cards, and have not passed
    waiting: int


def facts_of(view: View) -> Facts:
    rules, counts, table = view.rules, view.counts, view.table
    rival = view.next_defender if view.phase == DEFEND else view.defender
    third = next_seat(rival, rules, view.out | 1 << view.seat)
    rivals, unseen = view.known[rival], view.unseen
    if third == rival and view.talon <= 1:
        # Every unseen card must be the rival's.
        rivals, unseen = rivals | unseen, 0
    our_side, defending_side = side_of(view.seat, rules), side_of(view.defender, rules)
    opponents, others = rivals, 0
    wanted = opponents_cards = partners = partners_cards = waiting = 0
    for seat in range(rules.players):
        wanted += max(HAND_SIZE - counts[seat], 0)
        if seat == view.seat or view.out >> seat & 1:
            continue
        if seat != rival:
            others |= view.known[seat]
        side = side_of(seat, rules)
        if side == our_side:
            partners, partners_cards = partners + 1, partners_cards + counts[seat]
        else:
            opponents, opponents_cards = opponents | view.known[seat], opponents_cards + counts[seat]
        waiting += side != defending_side and counts[seat] > 0 and not view.passed >> seat & 1
    drawn_before, drawn_after = _drawn_by_others(view)
    under_talon = 1 << view.trump if view.talon else 0
    to_beat = 1 << view.attacks[len(view.covers)] if view.phase == DEFEND else 0
    third_count = -1 if third == rival else counts[third]
    return Facts(
        rules=rules,
        rival=rival,
        third=third,
        too_soon=is_too_soon_to_transfer(rules, view.discard),
        phase=view.phase,
        talon=view.talon,
        idle=view.idle,
        seats_left=view.seats_left,
        is_attacker=view.seat == view.attacker,
        trump=view.trump,
        trumps=view.trumps,
        untrumpable=untrumpable_suit(view.trumps, rules),
        hand=view.hand,
        table=table,
        rivals=rivals,
        others=others,
        unseen=unseen,
        opponents=opponents,
        outside=unseen | opponents | under_talon,
        attacks=len(view.attacks),
        covers=len(view.covers),
        limit=view.limit,
        to_beat=to_beat,
        attacker_count=counts[view.attacker],
        rival_count=counts[rival],
        third_count=third_count,
        wanted=wanted,
        drawn_before=drawn_before,
        drawn_after=drawn_after,
        opponents_unknown=opponents_cards - count(opponents),
        partners=partners,
        partners_cards=partners_cards,
        after_defender=_seats_after_defender(view),
        waiting=waiting,
    )


def _seats_after_defender(view: View) -> int:
    seat, steps = view.defender, 0
    while seat != view.seat:
        seat, steps = next_seat(seat, view.rules, view.out), steps + 1
    return steps


def _drawn_by_others(view: View) -> tuple[int, int]:
    """A defender who is taking is counted with the table's cards in hand."""
    before, after, seat, have_we_drawn = 0, 0, view.attacker, False
    for _ in range(view.rules.players):
        taken = len(view.attacks) + len(view.covers) if seat == view.defender and view.phase == PILE else 0
        wanted = max(HAND_SIZE - view.counts[seat] - taken, 0)
        draws_last = seat == view.defender and view.rules.defender_draws_last
        if seat == view.seat:
            have_we_drawn = not draws_last
        elif have_we_drawn or draws_last:
            after += wanted
        else:
            before += wanted
        seat = clockwise(seat, view.rules)
    return before, after

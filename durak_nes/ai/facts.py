"""A view as the plain numbers that Hard's features are made from."""

from collections.abc import Sequence
from typing import NamedTuple

from durak_nes.game.cards import beaters_under, trumps_under
from durak_nes.game.rules import DEFEND, HAND_SIZE, OPTIONS, PILE
from durak_nes.game.view import View, next_seat


class Facts(NamedTuple):
    """Sets of cards are ints. The rival is the seat that our cards will meet, and the third is the one after it."""

    # Each option as the index of its value
    deck: int
    transfer: int
    lead: int
    draw_order: int
    throwers: int
    teams: int
    # Whether the first discard is still needed for a transfer
    too_soon: bool
    phase: int
    talon: int
    idle: int
    seats_left: int
    is_attacker: bool
    trump: int
    trumps: int
    beaters: Sequence[int]
    hand: int
    table: int
    rivals: int
    others: int
    unseen: int
    # The cards that any opponent is known to hold
    opponents: int
    # Those, the unseen, and the trump card while it lies under the talon
    outside: int
    attacks: int
    covers: int
    limit: int
    # The card to beat, as a set of one or none
    to_beat: int
    attacker_count: int
    rival_count: int
    # -1 when there are only two seats left
    third_count: int
    # How many cards would be drawn if the bout ended now, and the talon lasted
    wanted: int
    # How many of them by the seats that draw before us, and after us. A defender who is taking counts the table.
    drawn_before: int
    drawn_after: int
    # How many of the opponents' cards are not known
    opponents_unknown: int
    # How many partners are still in, and the cards that they hold
    partners: int
    partners_cards: int
    # Our seat, counted from the defender's among those still in
    after_defender: int
    # How many other seats hold cards, are against the defender, and have not passed
    waiting: int


def facts_of(view: View) -> Facts:
    rules, counts = view.rules, view.counts
    rival = view.next_defender if view.phase == DEFEND else view.defender
    third = next_seat(rival, rules.players, view.out | 1 << view.seat)
    rivals, unseen = view.known[rival], view.unseen
    if third == rival and view.talon <= 1:
        rivals, unseen = rivals | unseen, 0
    others = [seat for seat in range(rules.players) if seat != view.seat and not view.out >> seat & 1]
    partners = [seat for seat in others if (seat - view.seat) % rules.sides == 0]
    opponents = rivals | sum([view.known[seat] for seat in others if seat not in partners])
    partners_cards = sum([counts[seat] for seat in partners])
    attackers = [seat for seat in others if (seat - view.defender) % rules.sides]
    our_place = (view.seat - view.defender) % rules.players
    drawn_before, drawn_after = _drawn_by_others(view)
    return Facts(
        deck=OPTIONS["deck"].index(rules.deck),
        transfer=OPTIONS["transfer"].index(rules.transfer),
        lead=OPTIONS["lead"].index(rules.lead),
        draw_order=OPTIONS["draw_order"].index(rules.draw_order),
        throwers=OPTIONS["throwers"].index(rules.throwers),
        teams=int(rules.has_teams),
        too_soon=view.transfer_bar == "too_soon",
        phase=view.phase,
        talon=view.talon,
        idle=view.idle,
        seats_left=view.seats_left,
        is_attacker=view.seat == view.attacker,
        trump=view.trump,
        trumps=trumps_under(view.trump),
        beaters=beaters_under(view.trump),
        hand=view.hand,
        table=view.table,
        rivals=rivals,
        others=sum([cards for seat, cards in enumerate(view.known) if seat not in (view.seat, rival)]),
        unseen=unseen,
        opponents=opponents,
        outside=unseen | opponents | (1 << view.trump if view.talon else 0),
        attacks=len(view.attacks),
        covers=len(view.covers),
        limit=view.limit,
        to_beat=1 << view.attacks[len(view.covers)] if view.phase == DEFEND else 0,
        attacker_count=counts[view.attacker],
        rival_count=counts[rival],
        third_count=-1 if third == rival else counts[third],
        wanted=sum([max(HAND_SIZE - count, 0) for count in counts]),
        drawn_before=drawn_before,
        drawn_after=drawn_after,
        opponents_unknown=sum(counts) - counts[view.seat] - partners_cards - opponents.bit_count(),
        partners=len(partners),
        partners_cards=partners_cards,
        after_defender=sum([(seat - view.defender) % rules.players < our_place for seat in others]),
        waiting=sum([counts[seat] > 0 and not view.passed >> seat & 1 for seat in attackers]),
    )


def _drawn_by_others(view: View) -> tuple[int, int]:
    counts = list(view.counts)
    if view.phase == PILE:
        counts[view.defender] += view.table.bit_count()
    order = [*range(view.attacker, len(counts)), *range(view.attacker)]
    if view.rules.draw_order == "defender-last":
        order.sort(key=lambda seat: seat == view.defender)
    wanted, turn = [max(HAND_SIZE - counts[seat], 0) for seat in order], order.index(view.seat)
    return sum(wanted[:turn]), sum(wanted[turn + 1 :])

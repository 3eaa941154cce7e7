"""A view as the plain numbers that Hard's features are made from."""

from collections.abc import Sequence
from typing import NamedTuple

from durak_nes.game.cards import beaters_under, trumps_under
from durak_nes.game.rules import DEFEND, HAND_SIZE, OPTIONS
from durak_nes.game.view import View, next_seat


class Facts(NamedTuple):
    """Sets of cards are ints. The rival is the seat that our cards will meet, and the third is the one after it."""

    # Each option as the index of its value
    deck: int
    transfer: int
    lead: int
    draw_order: int
    # Whether only some may throw in
    throwers: bool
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


def facts_of(view: View) -> Facts:
    rules, counts = view.rules, view.counts
    rival = view.next_defender if view.phase == DEFEND else view.defender
    third = next_seat(rival, rules.players, view.out | 1 << view.seat)
    rivals, unseen = view.known[rival], view.unseen
    if third == rival and view.talon <= 1:
        rivals, unseen = rivals | unseen, 0
    return Facts(
        deck=OPTIONS["deck"].index(rules.deck),
        transfer=OPTIONS["transfer"].index(rules.transfer),
        lead=OPTIONS["lead"].index(rules.lead),
        draw_order=OPTIONS["draw_order"].index(rules.draw_order),
        throwers=rules.throwers != "all",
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
        attacks=len(view.attacks),
        covers=len(view.covers),
        limit=view.limit,
        to_beat=1 << view.attacks[len(view.covers)] if view.phase == DEFEND else 0,
        attacker_count=counts[view.attacker],
        rival_count=counts[rival],
        third_count=-1 if third == rival else counts[third],
        wanted=sum([max(HAND_SIZE - count, 0) for count in counts]),
    )

"""Easy and Normal: each move's score is a sum of named weights.

`w` is the list of a player's weights, and W has each weight's index there. So w[W.lead_pair] is `lead.pair`.
"""

from collections.abc import MutableSequence, Sequence
from typing import Final

from durak_nes.ai.blocks import laid_out
from durak_nes.ai.features import LATE_TALON
from durak_nes.ai.weights import WEIGHTS, Profile
from durak_nes.game.beating import cheapest
from durak_nes.game.cards import CARD_BITS, PASS, RED_JOKER, SHOW, TAKE, TRANSFER, Card, CardSet, Move
from durak_nes.game.chance import Stream, next_byte, number_below
from durak_nes.game.rules import DEFEND, LEAD, PILE
from durak_nes.game.sets import count, rank_of
from durak_nes.game.view import View

CALM_IDLE: Final = 5
SERIOUS_ATTACKS: Final = 3
W: Final = laid_out(len(WEIGHTS), **{name.replace(".", "_"): 1 for name in WEIGHTS})
# These decide which terms a score has. They are not terms themselves.
MIND: Final = ("mind.few", "mind.memory")
Values = Sequence[int]


def weighted_move(w: Values, best: MutableSequence[Move], view: View, moves: Sequence[Move], stream: Stream) -> Move:
    """Chooses among `moves`. `best` is room for the moves that share the top score."""
    noise = min(w[W.chance_noise] + w[W.chance_idle] * max(view.idle - CALM_IDLE, 0), 255)
    ties = top = 0
    for move in moves:
        score = (next_byte(stream) * noise >> 8 if noise else 0) + score_of(w, view, move)
        if not ties or score > top:
            ties, top = 0, score
        if score == top:
            best[ties] = move
            ties += 1
    if ties > 1 and next_byte(stream) < w[W.chance_tie]:
        return best[number_below(stream, ties)]
    return best[0]


def terms_of(weights: Profile, view: View, move: Move) -> dict[str, int]:
    """How many times each weight counts in a move's score, where that isn't 0. A cost counts below zero."""
    # Giving each weight 16 bits of its own makes one long score that has every weight's count in it.
    lanes = [weights[name] if name in MIND else 1 << 16 * index for index, name in enumerate(WEIGHTS)]
    total = score_of(lanes, view, move) + sum(0x8000 << 16 * index for index in range(len(WEIGHTS)))
    counts = {name: (total >> 16 * index & 0xFFFF) - 0x8000 for index, name in enumerate(WEIGHTS)}
    return {name: times for name, times in counts.items() if times}


def score_of(w: Values, view: View, move: Move) -> int:
    if move >= PASS:
        return _take(w, view) if move == TAKE else 0
    if move >= TRANSFER:
        cost = w[W.transfer_show] if move & SHOW else _value(w, view, move & CARD_BITS)
        return int(w[W.transfer_base] - cost - w[W.idle_transfer] * view.idle)
    if view.phase == DEFEND:
        return _defend(w, view, move) - _value(w, view, move)
    return (_lead(w, view, move) if view.phase == LEAD else _throw(w, view, move)) - _value(w, view, move)


def _value(w: Values, view: View, card: Card) -> int:
    """What it costs to part with the card."""
    talon = view.talon
    value: int = w[W.value_rank if talon else W.value_rank_end] * (card >> 2)
    if card >= RED_JOKER:
        value += w[W.value_joker if talon else W.value_joker_end]
    elif view.trumps >> card & 1:
        value += w[W.value_trump if talon > LATE_TALON else W.value_trump_late if talon else W.value_trump_end]
    return value


def _lead(w: Values, view: View, card: Card) -> int:
    score: int = 0
    if card >= RED_JOKER:
        score -= w[W.idle_joker] * view.idle
        if not view.talon:
            score += w[W.lead_joker_end]
    elif view.trumps >> card & 1:
        score -= w[W.lead_trump]
    else:
        partners = count(view.hand & rank_of(card) & ~view.trumps) - 1
        score += w[W.lead_pair if view.talon else W.lead_pair_end] * partners
        if view.talon:
            score += w[W.lead_high] * (card >> 2)
        if view.seats_left > 2:
            score += w[W.lead_spent if view.talon else W.lead_spent_end] * count(_remembered(w, view) & rank_of(card))
    if not view.talon:
        if _is_unbeatable(w, view, card):
            score += w[W.lead_unbeatable]
        if _defender_has_few(w, view):
            score += w[W.lead_press] * (card >> 2)
    return int(score)


def _throw(w: Values, view: View, card: Card) -> int:
    score: int = w[W.throw_base if view.talon else W.throw_end]
    if _defender_has_few(w, view):
        score += w[W.throw_press]
    if card >= RED_JOKER:
        score -= w[W.idle_joker] * view.idle
        if not view.talon:
            score += w[W.throw_joker_end]
        if _defender_has_few(w, view) and _is_defender_in_trouble(view):
            score += w[W.throw_trouble]
    if view.phase == PILE:
        if card >= RED_JOKER or view.trumps >> card & 1:
            score -= w[W.throw_gift]
    elif not view.talon and _is_unbeatable(w, view, card):
        score += w[W.throw_unbeatable]
    return score


def _defend(w: Values, view: View, card: Card) -> int:
    score: int = 0
    if card >= RED_JOKER:
        score -= w[W.defend_joker if view.talon else W.defend_joker_end]
        attack = view.attacks[len(view.covers)]
        is_serious = attack >= RED_JOKER or view.trumps >> attack & 1 != 0 or len(view.attacks) >= SERIOUS_ATTACKS
        if not view.talon and (is_serious or _defender_has_few(w, view)):
            score += w[W.defend_threat]
        return int(score)
    if view.trumps >> card & 1:
        score -= w[W.defend_trump]
    elif view.talon:
        score += w[W.defend_high] * (card >> 2)
    if not view.table & rank_of(card):
        score -= w[W.defend_exposed] * _loose_copies(w, view, card)
    return score


def _take(w: Values, view: View) -> int:
    table, attack = view.table, view.attacks[len(view.covers)]
    score: int = -w[W.take_base if view.talon else W.take_end] - w[W.take_card] * count(table)
    score -= w[W.idle_take] * view.idle
    if view.talon:
        score += w[W.take_trump] * count(table & view.trumps) + w[W.take_rank] * (attack >> 2)
        score += w[W.take_exposed] * _exposure(w, view, attack)
        if view.seats_left == 2:
            score -= w[W.take_duel]
    for later in view.attacks[len(view.covers) + 1 :]:
        if not view.beaters_of(later) & view.hand:
            score += w[W.take_hopeless]
            break
    return int(score)


def _defender_has_few(w: Values, view: View) -> bool:
    return bool(view.counts[view.defender] <= w[W.mind_few])


def _is_defender_in_trouble(view: View) -> bool:
    """Whether the defender is taking, or has had to cover with a trump."""
    has_trumped = False
    for cover in view.covers:
        has_trumped |= view.trumps >> cover & 1 != 0
    return has_trumped or view.phase == PILE


def _remembered(w: Values, view: View) -> CardSet:
    """The discards, for a player who remembers them."""
    return view.discard if w[W.mind_memory] else 0


def _exposure(w: Values, view: View, attack: Card) -> int:
    """How many cards could be thrown in on our cheapest cover of this attack."""
    covers = view.hand & view.beaters_of(attack)
    cover = cheapest(covers, view.trumps) if covers else RED_JOKER
    return 0 if cover >= RED_JOKER else _loose_copies(w, view, cover)


def _loose_copies(w: Values, view: View, card: Card) -> int:
    """How many other cards of this rank might be in someone's hand."""
    return count(rank_of(card) & ~(view.hand | view.table | _remembered(w, view)))


def _is_unbeatable(w: Values, view: View, card: Card) -> bool:
    if not w[W.mind_memory]:
        return not view.beaters_of(card) & view.rules.whole_deck & ~view.hand & ~view.table
    known = view.known[view.defender]
    could_hold = known if count(known) == view.counts[view.defender] else known | view.unseen
    return not view.beaters_of(card) & could_hold

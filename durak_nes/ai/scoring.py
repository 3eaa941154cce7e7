"""Easy and Normal: each move's score is a sum of named weights."""

from typing import Final

from durak_nes.ai.features import LATE_TALON
from durak_nes.ai.weights import Profile
from durak_nes.game.beating import cheapest
from durak_nes.game.cards import (
    CARD_BITS,
    PASS,
    RED_JOKER,
    SAME_RANK,
    SHOW,
    TAKE,
    TRANSFER,
    WHOLE_DECK,
    Card,
    Move,
)
from durak_nes.game.chance import Stream
from durak_nes.game.rules import DEFEND, LEAD, PILE
from durak_nes.game.view import View

CALM_IDLE: Final = 5
SERIOUS_ATTACKS: Final = 3

# A weight's name, and how many times it counts: a cost counts below zero.
Terms = list[tuple[str, int]]


class Scoring:
    def __init__(self, view: View, weights: Profile) -> None:
        self.view = view
        self.trumps = view.trumps
        self.table = view.table
        self.remembers = weights["mind.memory"]
        self.discard = view.discard if self.remembers else 0
        self.few = view.counts[view.defender] <= weights["mind.few"]

    def terms(self, move: Move) -> Terms:
        if move >= PASS:
            return self._take() if move == TAKE else []
        if move >= TRANSFER:
            return self._transfer(move)
        if self.view.phase == DEFEND:
            return self._defend(move)
        return self._lead(move) if self.view.phase == LEAD else self._throw(move)

    def _value(self, card: Card) -> Terms:
        talon = self.view.talon
        terms = [("value.rank" if talon else "value.rank_end", -(card >> 2))]
        if card >= RED_JOKER:
            terms.append(("value.joker" if talon else "value.joker_end", -1))
        elif self.trumps >> card & 1:
            name = "value.trump" if talon > LATE_TALON else "value.trump_late" if talon else "value.trump_end"
            terms.append((name, -1))
        return terms

    def _lead(self, card: Card) -> Terms:
        view, terms = self.view, self._value(card)
        if card >= RED_JOKER:
            terms.append(("idle.joker", -view.idle))
            if not view.talon:
                terms.append(("lead.joker_end", 1))
        elif self.trumps >> card & 1:
            terms.append(("lead.trump", -1))
        else:
            partners = (view.hand & SAME_RANK[card] & ~self.trumps).bit_count() - 1
            terms.append(("lead.pair" if view.talon else "lead.pair_end", partners))
            if view.talon:
                terms.append(("lead.high", card >> 2))
            if view.seats_left > 2:
                spent = (self.discard & SAME_RANK[card]).bit_count()
                terms.append(("lead.spent" if view.talon else "lead.spent_end", spent))
        if not view.talon:
            if self._unbeatable(card):
                terms.append(("lead.unbeatable", 1))
            if self.few:
                terms.append(("lead.press", card >> 2))
        return terms

    def _throw(self, card: Card) -> Terms:
        view, terms = self.view, self._value(card)
        terms.append(("throw.base" if view.talon else "throw.end", 1))
        if self.few:
            terms.append(("throw.press", 1))
        if card >= RED_JOKER:
            terms.append(("idle.joker", -view.idle))
            if not view.talon:
                terms.append(("throw.joker_end", 1))
            if self.few and (view.phase == PILE or any(self.trumps >> cover & 1 for cover in view.covers)):
                terms.append(("throw.trouble", 1))
        if view.phase == PILE:
            if card >= RED_JOKER or self.trumps >> card & 1:
                terms.append(("throw.gift", -1))
        elif not view.talon and self._unbeatable(card):
            terms.append(("throw.unbeatable", 1))
        return terms

    def _defend(self, card: Card) -> Terms:
        view, terms = self.view, self._value(card)
        if card >= RED_JOKER:
            terms.append(("defend.joker" if view.talon else "defend.joker_end", -1))
            attack = view.attacks[len(view.covers)]
            serious = attack >= RED_JOKER or self.trumps >> attack & 1 or len(view.attacks) >= SERIOUS_ATTACKS
            if not view.talon and (serious or self.few):
                terms.append(("defend.threat", 1))
            return terms
        if self.trumps >> card & 1:
            terms.append(("defend.trump", -1))
        elif view.talon:
            terms.append(("defend.high", card >> 2))
        return [*terms, ("defend.exposed", 0 if self.table & SAME_RANK[card] else -self._loose_copies(card))]

    def _transfer(self, move: Move) -> Terms:
        terms = [("transfer.show", -1)] if move & SHOW else self._value(move & CARD_BITS)
        return [*terms, ("transfer.base", 1), ("idle.transfer", -self.view.idle)]

    def _take(self) -> Terms:
        view = self.view
        terms = [
            ("take.base" if view.talon else "take.end", -1),
            ("take.card", -self.table.bit_count()),
            ("idle.take", -view.idle),
        ]
        if view.talon:
            attack = view.attacks[len(view.covers)]
            terms.append(("take.trump", (self.table & self.trumps).bit_count()))
            terms.append(("take.rank", attack >> 2))
            terms.append(("take.exposed", self._exposure(attack)))
            if view.seats_left == 2:
                terms.append(("take.duel", -1))
        if any(not view.beaters_of(attack) & view.hand for attack in view.attacks[len(view.covers) + 1 :]):
            terms.append(("take.hopeless", 1))
        return terms

    def _exposure(self, attack: Card) -> int:
        """How many cards could be thrown in on the cheapest cover."""
        view = self.view
        covers = view.hand & view.beaters_of(attack)
        cover = cheapest(covers, self.trumps) if covers else RED_JOKER
        return 0 if cover >= RED_JOKER else self._loose_copies(cover)

    def _loose_copies(self, card: Card) -> int:
        return (SAME_RANK[card] & ~(self.view.hand | self.table | self.discard)).bit_count()

    def _unbeatable(self, card: Card) -> bool:
        view = self.view
        if not self.remembers:
            return not view.beaters_of(card) & WHOLE_DECK[view.rules.deck] & ~view.hand & ~self.table
        known = view.known[view.defender]
        could_hold = known if known.bit_count() == view.counts[view.defender] else known | view.unseen
        return not view.beaters_of(card) & could_hold


def choose_by_weights(view: View, weights: Profile, stream: Stream) -> Move:
    scoring = Scoring(view, weights)
    noise = min(weights["chance.noise"] + weights["chance.idle"] * max(view.idle - CALM_IDLE, 0), 255)
    best: list[int] = []
    top = 0
    for move in view.legal:
        score = stream.byte() * noise >> 8 if noise else 0
        for name, times in scoring.terms(move):
            score += weights[name] * times
        if not best or score > top:
            best, top = [move], score
        elif score == top:
            best.append(move)
    if len(best) > 1 and stream.byte() < weights["chance.tie"]:
        return best[stream.below(len(best))]
    return best[0]

"""A solver for puzzles that shares no code with the project. It reads the bot protocol's view."""

from functools import cache

RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
LOSS, DRAW, WIN = -1, 0, 1


class Prover:
    """A state is (we attack, attacker's cards, defender's cards, the table, its open card, attacks left, taking)."""

    def __init__(self, view):
        self.suit = view["trump"][-1]
        ours = view["seat"] == view["attacker"]
        hands = frozenset(view["hand"]), frozenset(view["known"][1 - view["seat"]])
        if not ours:
            hands = hands[::-1]
        uncovered = view["attacks"][len(view["covers"]) :]
        table, room = frozenset(view["attacks"] + view["covers"]), view["limit"] - len(view["attacks"])
        taking = view["phase"] == "pile"
        self.root = ours, *hands, table, None if taking or not uncovered else uncovered[0], room, taking
        self.reaches = cache(self._reaches)

    def values(self):
        """What each move of the seat at its turn leads to."""
        return {
            move: WIN if self.reaches(state, WIN) else DRAW if self.reaches(state, DRAW) else LOSS
            for move, state in self._moves(self.root)
        }

    def _reaches(self, state, goal):
        ours, attacker, defender, table, open_card, _, _ = state
        if not table and not (attacker and defender):
            we_hold, they_hold = (attacker, defender) if ours else (defender, attacker)
            return bool(they_hold) - bool(we_hold) >= goal
        results = (self.reaches(after, goal) for _, after in self._moves(state))
        return any(results) if ours == (open_card is None) else all(results)

    def _moves(self, state):
        ours, attacker, defender, table, open_card, room, taking = state
        if open_card:
            for card in sorted(defender, key=self._cost):
                if self._beats(card, open_card):
                    yield card, (ours, attacker, defender - {card}, table | {card}, None, room, False)
            yield "take", (ours, attacker, defender, table, None, room, True)
            return
        ranks = {card[:-1] for card in table}
        for card in sorted(attacker, key=self._cost):
            if room and (not table or card[:-1] in ranks):
                yield (
                    card,
                    (ours, attacker - {card}, defender, table | {card}, None if taking else card, room - 1, taking),
                )
        if taking:
            yield "pass", (ours, attacker, defender | table, frozenset(), None, min(len(defender | table), 6), False)
        elif table:
            yield "pass", (not ours, defender, attacker, frozenset(), None, min(len(attacker), 6), False)

    def _cost(self, card):
        return card[-1] == self.suit, RANKS.index(card[:-1]), card

    def _beats(self, card, other):
        return card[-1] in (other[-1], self.suit) and self._cost(card)[:2] > self._cost(other)[:2]

"""What each level would play in a position, and why."""

from typing import NamedTuple

from durak_nes.ai.levels import Hard, Weighted, ranking
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.ai.scoring import terms_of
from durak_nes.ai.search import is_searched
from durak_nes.ai.weights import PROFILES, Weights
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.game.view import View


class Opinion(NamedTuple):
    """For Easy and Normal the terms add up to the move's score.

    For Hard they are each legal move's score, and for Master each legal move's chance of escaping, in percent.
    """

    level: str
    move: str
    terms: dict[str, int]
    note: str


class Panel:
    def __init__(self, weights: Weights, network: Network, with_master: bool = False) -> None:
        self._weighted = {level: Weighted(weights.profile(level)) for level in PROFILES}
        self._hard, self._master = Hard(network), Master(network) if with_master else None

    def opinions(self, view: View, character: str | None = None) -> list[Opinion]:
        """Gives the opinions of Easy, Normal and Hard, followed by Master's and the character's if they are wanted."""
        found = [*[self._weighted_opinion(level, view) for level in ("easy", "normal")], self._hard_opinion(view)]
        found += [_masters_opinion(self._master, view)] if self._master else []
        return found + ([self._weighted_opinion(character, view)] if character else [])

    def _weighted_opinion(self, level: str, view: View) -> Opinion:
        player = self._weighted[level]
        move = player.choose(view, Stream(len(view.history)))
        terms = {name: player.weights[name] * times for name, times in terms_of(player.weights, view, move).items()}
        note = f"scores {sum(terms.values())}" + (", before its noise" if player.weights["chance.noise"] else "")
        return Opinion(level, move_name(move), {name: term for name, term in terms.items() if term}, note)

    def _hard_opinion(self, view: View) -> Opinion:
        move = move_name(self._hard.choose(view, Stream(len(view.history))))
        ranked = [(move_name(scored), score) for scored, score in ranking(self._hard.network, view).items()]
        if move == ranked[0][0]:
            note = "the network's first choice"
        else:
            note = "proved better by the exact ending" if is_searched(view) else "to stop the cards circling"
        return Opinion("hard", move, {name: score - ranked[0][1] for name, score in ranked}, note)


def _masters_opinion(master: Master, view: View) -> Opinion:
    move, chances = master.choose(view, Stream(len(view.history))), master.chances(view, Stream(len(view.history)))
    percents = {move_name(rated): round(100 * chances[rated]) for rated in sorted(chances, key=lambda m: -chances[m])}
    return Opinion("master", move_name(move), percents, f"escapes {chances[move]:.0%} of the time")

"""The games of a tournament, in batches of deals for one pair of players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from durak_nes.game.rules import Rules
from durak_nes.lab.arena import Match, batches, one_side_against
from durak_nes.lab.players import Entrant

# Two entrants' numbers, the lower first
Pair = tuple[int, int]
# For each deal, how many of its games the first of the pair lost, and how many the second
Losses = list[tuple[int, int]]


class Round(NamedTuple):
    pair: Pair
    deals: range


@dataclass(frozen=True)
class Tournament:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    is_compiled: bool = False

    @property
    def pairs(self) -> list[Pair]:
        return [*combinations(range(len(self.entrants)), 2)]

    @property
    def games_a_deal(self) -> int:
        """For one pair."""
        return self.rules.players * len(self._lineups((0, 1)))

    def rounds(self, deals: int) -> Iterator[Round]:
        return (Round(pair, batch) for batch in batches(deals) for pair in self.pairs)

    def ready_for(self, deals: int) -> "Tournament":
        """Call it before forking, to compile only once."""
        everyone = Match(self.rules, self.entrants, self.seed)
        return replace(self, is_compiled=everyone.ready_for(deals * self.games_a_deal // 2).is_compiled)

    def play(self, games: Round) -> Losses:
        losses, partners = [[0, 0] for _ in games.deals], self.rules.players // self.rules.sides
        for lineup in self._lineups(games.pair):
            entrants = tuple(self.entrants[who] for who in lineup)
            results = Match(self.rules, entrants, self.seed, is_compiled=self.is_compiled).play(games.deals)
            for lost, result in zip(losses, results, strict=True):
                for who, count in zip(lineup, result.losses, strict=True):
                    lost[games.pair.index(who)] += count
        return [(first // partners, second // partners) for first, second in losses]

    def _lineups(self, pair: Pair) -> list[tuple[int, ...]]:
        """With more than two sides, each of the pair sits alone among the other, so equals lose half the games each."""
        orders = [pair] if self.rules.sides == 2 else [pair, pair[::-1]]
        return [one_side_against(self.rules, one, other) for one, other in orders]

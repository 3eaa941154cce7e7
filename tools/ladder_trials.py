"""The computers' ratings from a tournament, and how well the cartridge's rating finds them."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from durak_nes.ai.rungs import RUNG_NAMES
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import Match
from durak_nes.lab.players import Roster
from durak_nes.lab.pool import workers
from durak_nes.lab.tournament.pairings import Losses, Pair, Tournament
from durak_nes.lab.tournament.ratings import ratings
from durak_nes.ladder.rating import DREW, ESCAPED, FIRST_RATING, LOST, Rating

SEED = 2027
CAREERS, GAMES, POOL, NEAR = 1000, 100, 4000, 100
Rivals = tuple[str, ...]
# By name, a way to pick the next table: from chance, and from how many games the player has won
Habit = Callable[[random.Random, int], Rivals]
HABITS: dict[str, Habit] = {
    "On the ladder": lambda _, won: (RUNG_NAMES[min(won, len(RUNG_NAMES) - 1)],),
    "Duels with any rung": lambda dice, _: (dice.choice(RUNG_NAMES),),
    "Durak 36 at Normal": lambda dice, _: dice.choice([*combinations(CHARACTERS[1:], 2)]),
}


def arena_ratings(names: Sequence[str], jobs: int | None, deals: int = 2000) -> dict[str, float]:
    """The first player is rated FIRST_RATING."""
    tournament = Tournament(Rules(players=2), tuple(map(Roster(Weights()).entrant, names)), SEED).ready_for(deals)
    losses: dict[Pair, Losses] = {pair: [] for pair in tournament.pairs}
    with workers(tournament.play, jobs) as run:
        for played, lost in zip(rounds := [*tournament.rounds(deals)], run(rounds), strict=True):
            losses[played.pair] += lost
    values = [estimate.value for estimate in ratings(len(names), losses)]
    return {name: FIRST_RATING + value - values[0] for name, value in zip(names, values, strict=True)}


def share_found(player: str, strength: float, habit: Habit) -> float:
    dice, near = random.Random(SEED), 0
    pools: dict[Rivals, Mapping[int, int]] = {}
    for _ in range(CAREERS):
        rating, won = Rating(), 0
        for _ in range(GAMES):
            if (rivals := habit(dice, won)) not in pools:
                pools[rivals] = _results(player, rivals)
            (loss,) = dice.choices([*pools[rivals]], [*pools[rivals].values()])
            rating, won = rating.after(loss, rivals), won + (loss == ESCAPED)
        near += abs(rating.points - strength) <= NEAR
    return near / CAREERS


def _results(player: str, rivals: Rivals) -> dict[int, int]:
    """How many of the player's games ended in each way. At three seats, a draw that it had left counts as one too."""
    rules = Rules(players=1 + len(rivals))
    match = Match(rules, tuple(map(Roster(Weights()).entrant, (player, *rivals))), SEED).ready_for(POOL)
    deals = match.play(range(POOL // rules.players))
    lost, decided = sum(deal.losses[0] for deal in deals), sum(deal.decided for deal in deals)
    return {LOST: lost, ESCAPED: decided - lost, DREW: len(deals) * rules.players - decided}

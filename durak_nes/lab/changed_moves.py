"""The positions in which a change of weights changes the move."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from typing import NamedTuple

from durak_nes.ai.levels import Weighted
from durak_nes.ai.scoring import MIND, terms_of
from durak_nes.ai.weights import Profile, Weights
from durak_nes.game.cards import Move
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.game.view import View
from durak_nes.lab.levers import best_moves

GAMES = 300


class ChangedMove(NamedTuple):
    view: View
    # The game as far as this position, with the old move as its last
    record: Record
    before: Move
    after: Move
    # The weights whose change would alter this move even on its own
    causes: tuple[str, ...]
    # The changed weights that count differently in the two moves
    involved: tuple[str, ...]


class Survey(NamedTuple):
    games: int
    choices: int
    changes: list[ChangedMove]

    def share(self, weight: str | None = None) -> float:
        """The share of choices that are changed at all, or with this weight's help."""
        return sum(weight is None or weight in (change.causes or change.involved) for change in self.changes) / max(
            self.choices, 1
        )

    def examples(self, count: int) -> list[ChangedMove]:
        """They are as varied as can be: each cause and each phase has its turn, the commonest first."""
        kinds: dict[tuple[tuple[str, ...], int], dict[tuple[int, ...], ChangedMove]] = {}
        for change in self.changes:
            kinds.setdefault((change.causes[:1], change.view.phase), {}).setdefault(change.record.deck, change)
        in_turn = zip_longest(*(games.values() for games in sorted(kinds.values(), key=len, reverse=True)))
        return [*islice(filter(None, chain.from_iterable(in_turn)), count)]


def survey(who: str, before: Profile, after: Profile, tables: Sequence[Rules], seed: int) -> Survey:
    """The player has its old weights, and plays among Normals. Each of its choices is scored with the new ones too."""
    old, new, dice = Weighted(before), Weighted(after), random.Random(f"diff/{seed}")
    alone = {name: Weighted(before | {name: value}) for name, value in after.items() if value != before[name]}
    choices, changes = 0, []
    for rules in islice(cycle(tables), GAMES):
        for game, view in _choices(old, rules, dice):
            choices += 1
            was, now = best_moves(old, view), best_moves(new, view)
            if set(was).isdisjoint(now):
                causes = tuple(name for name, player in alone.items() if set(was).isdisjoint(best_moves(player, view)))
                old_terms, new_terms = terms_of(after, view, was[0]), terms_of(after, view, now[0])
                involved = tuple(name for name in alone if name in MIND or old_terms.get(name) != new_terms.get(name))
                record, seated = Record.of(game), (who, *["normal"] * (rules.players - 1))
                record = replace(record, moves=(*record.moves, was[0]), players=seated)
                changes.append(ChangedMove(view, record, was[0], now[0], causes, involved))
    return Survey(GAMES, choices, changes)


def _choices(player: Weighted, rules: Rules, dice: random.Random) -> Iterator[tuple[Game, View]]:
    """One game, at each of seat 0's choices."""
    game, stream = Game(rules, deck_of(rules, dice.randrange(SEEDS))), Stream(dice.randrange(SEEDS))
    normal = Weighted(Weights().profile("normal"))
    while not game.over:
        view = game.view()
        if view.seat == 0 and len(view.legal) > 1:
            yield game, view
        game.play((normal if view.seat else player).choose(view, stream))

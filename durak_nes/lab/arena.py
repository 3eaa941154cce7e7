"""Matches between players. Each deal is played once in each rotation of the seats."""

import random
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple

from durak_nes.ai.levels import Player
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import IDLE_LIMIT, Rules
from durak_nes.lab.players import Entrant
from durak_nes.lab.style import style_of

# Bots are started afresh for each batch, so a result doesn't depend on how many processes share the work.
BATCH_DEALS = 20


class DealResult(NamedTuple):
    """A deal's games. `losses` and `styles` go by entrant; `stuck` counts the draws that came by the 60-bout rule."""

    losses: tuple[int, ...]
    stuck: int
    records: tuple[str, ...]
    styles: tuple[Counter[str], ...] = ()
    team_size: int = 1

    @property
    def decided(self) -> int:
        return sum(self.losses) // self.team_size


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int | str
    keeps_records: bool = False
    counts_style: bool = False

    def play(self, deals: range) -> list[DealResult]:
        with ExitStack() as stack:
            players = [stack.enter_context(entrant.start()) for entrant in self.entrants]
            return [self._play_deal(players, number) for number in deals]

    def _play_deal(self, players: Sequence[Player], number: int) -> DealResult:
        dice = random.Random(f"{self.seed}/{number}")
        deck = deck_of(self.rules, dice.randrange(SEEDS))
        losses, stuck, records = [0] * len(players), 0, []
        styles: list[Counter[str]] = [Counter() for _ in players] if self.counts_style else []
        for turn in range(len(players)):
            game = Game(self.rules, deck)
            play_out(game, [*players[turn:], *players[:turn]], [Stream(dice.randrange(SEEDS)) for _ in players])
            for seat in range(len(players)):
                losses[(seat + turn) % len(players)] += game.has_lost(seat)
            stuck += game.idle == IDLE_LIMIT and game.durak is None
            if self.keeps_records:
                seated = tuple(entrant.name for entrant in (*self.entrants[turn:], *self.entrants[:turn]))
                records.append(replace(Record.of(game), players=seated).to_line())
            if styles:
                again = Game(self.rules, deck)
                for seat, move in game.history:
                    styles[(seat + turn) % len(players)] += style_of(again, move)
                    again.play(move)
        return DealResult(tuple(losses), stuck, tuple(records), tuple(styles), len(players) // self.rules.sides)


def play_out(game: Game, players: Sequence[Player], streams: Sequence[Stream]) -> None:
    while legal := game.legal:
        game.play(legal[0] if len(legal) == 1 else players[game.seat].choose(game.view(), streams[game.seat]))


def batches(deals: int) -> list[range]:
    return [range(start, min(start + BATCH_DEALS, deals)) for start in range(0, deals, BATCH_DEALS)]

"""How long the players think on the 6502, and where the time goes."""

import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator

from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.rom.image import Rom

FRAME_CYCLES = 29_781


def thinking_times(machine: Machine, level: str, rules: Rules, seed: object) -> Iterator[int]:
    """Plays a game with every seat at this level, and yields the cycles of each choice among several moves."""
    deal_number = random.Random(str(seed)).randrange(SEEDS)
    game, stream = Game(rules, deck_of(rules, deal_number)), Stream(deal_number)
    while not game.over:
        move = game.legal[0]
        if len(game.legal) > 1:
            move = CartridgePlayer(machine, level).choose(game.view(), stream)
            yield machine.cycles
        game.play(move)


def profile_game(rom: Rom, level: str, rules: Rules, seed: object) -> tuple[list[int], Counter[str]]:
    """One game's `thinking_times`, and their cycles by routine."""
    profiler = Profiler(machine := Machine(rom))
    return [*thinking_times(machine, level, rules, seed)], profiler.by_routine()


class Profiler:
    """Counts the cycles that a machine spends in each routine."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._by_offset: defaultdict[int, int] = defaultdict(int)
        self._offset = self._since = 0
        machine.trace = self._trace

    def by_routine(self) -> Counter[str]:
        labels = self._machine.symbols.labels
        starts = sorted((label.offset, label.name) for label in labels if label.segment.offset is not None)
        routines: Counter[str] = Counter()
        for offset, cycles in self._by_offset.items():
            routines[starts[bisect(starts, (offset, "~")) - 1][1]] += cycles
        return +routines

    def _trace(self, address: int) -> None:
        # The count starts again at each call of a routine.
        if (cycles := self._machine.cycles) > self._since:
            self._by_offset[self._offset] += cycles - self._since
        self._offset, self._since = self._machine.offset(address), cycles

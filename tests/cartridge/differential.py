"""The checks that hold the ROM's engine and players to the Python ones.

Each takes a Bench, so that it can be run quickly, or with coverage, or on a ROM that mutate.py has changed.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial

from durak_nes.files import ASM
from durak_nes.harness.machine import Machine
from durak_nes.rom.image import Rom
from tests.cartridge.coach_checks import hints, playouts, reasons, verdicts
from tests.cartridge.player_checks import chances, extreme_network, network, rungs, scores, seating
from tests.cartridge.rule_checks import beating, chance, from_positions, named_games, redeals, whole_game
from tests.cartridge.search_checks import (
    choices_in_endings,
    crowded_endings,
    endings,
    long_endings,
    puzzles,
    stubborn_defence,
)
from tests.samples import (
    pairwise_tables,
    table_name,
)

QUICK_STEP = 6


def rule_instructions(rom):
    """The lines of the rules, the players and the reasons that are instructions, each with every place that it has."""
    folders = (
        "asm/game/",
        "asm/ai/",
        "asm/coach/situation",
        "asm/coach/reasons",
        "asm/coach/measures",
        "asm/coach/card_tests",
    )
    places = defaultdict(list)
    for line in rom.symbols.lines():
        if line.file.startswith(folders) and re.match(r"\s*:?\s*[a-z]{3}\b", _source(line.file)[line.number - 1]):
            places[line.file, line.number].append(line.offset)
    return dict(sorted(places.items()))


@cache
def _source(file):
    return [re.sub(r"^\w+:.*", "", line) for line in (ASM.parent / file).read_text("utf-8").splitlines()]


@dataclass
class Bench:
    rom: Rom
    # If there is a set here, it gets the ROM offset of every instruction that runs.
    executed: set | None = None
    # For `make check`, which takes only a share of each check's cases
    is_quick: bool = False

    def machine(self, change=lambda rom: rom):
        machine, executed = Machine(change(self.rom)), self.executed
        if executed is not None:
            banks = machine.window_banks
            machine.trace = lambda address: executed.add(banks[address >> 13] << 13 | address & 0x1FFF)
        return machine

    def some(self, cases):
        return cases[::QUICK_STEP] if self.is_quick else cases


def run_check(name, rom, executed=None, is_quick=False):
    CHECKS[name](Bench(rom, executed, is_quick))


CHECKS = {
    "chance": chance,
    "redeals": redeals,
    "beating": beating,
    "positions": from_positions,
    "scores": scores,
    "reasons": reasons,
    "network": network,
    "rungs": rungs,
    "chances": chances,
    "seating": seating,
    "extreme-network": extreme_network,
    "choices-in-endings": choices_in_endings,
    "crowded-endings": crowded_endings,
    "endings": endings,
    "long-endings": long_endings,
    "hints": hints,
    "verdicts": verdicts,
    "playouts": playouts,
    "puzzles": puzzles,
    "stubborn-defence": stubborn_defence,
    "situations": partial(named_games, "situations"),
    **{table_name(rules): partial(whole_game, number, rules) for number, rules in enumerate(pairwise_tables())},
    "house-rules": partial(named_games, "house-rules"),
    "spades": partial(named_games, "spades"),
    "games": partial(named_games, "games"),
}
# The checks that `make check` runs: every kind, but for the slowest searches and most of the whole games
QUICK = CHECKS.keys() - {
    "long-endings",
    "stubborn-defence",
    "verdicts",
    "playouts",
    *map(table_name, pairwise_tables()[6:]),
}

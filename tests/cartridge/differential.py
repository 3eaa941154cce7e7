"""The checks that hold the ROM's engine and players to the Python ones.

Each takes a function that makes a machine from a change to the ROM, so that coverage and mutate.py can use it.
"""

import re
from collections import defaultdict
from functools import cache, partial

from durak_nes.files import ASM
from durak_nes.harness.machine import Machine
from tests.cartridge.player_checks import extreme_network, network, reasons, scores, seating
from tests.cartridge.rule_checks import beating, chance, from_positions, named_games, whole_game
from tests.cartridge.search_checks import (
    coach,
    crowded_endings,
    endings,
    long_endings,
    puzzles,
    solved_positions,
    stubborn_defence,
)
from tests.samples import (
    pairwise_tables,
    table_name,
)


def rule_instructions(rom):
    """The lines of asm/game and asm/ai that are instructions, each with every place that it was assembled to."""
    folders = ("asm/game/", "asm/ai/")
    places = defaultdict(list)
    for line in rom.symbols.lines():
        if line.file.startswith(folders) and re.match(r"\s*:?\s*[a-z]{3}\b", _source(line.file)[line.number - 1]):
            places[line.file, line.number].append(line.offset)
    return dict(sorted(places.items()))


@cache
def _source(file):
    return [re.sub(r"^\w+:.*", "", line) for line in (ASM.parent / file).read_text("utf-8").splitlines()]


def run_check(name, rom, executed=None):
    """Adds the ROM offset of every instruction that runs to `executed`."""

    def machine_with(change=lambda rom: rom):
        machine = Machine(change(rom))
        if executed is not None:
            banks = machine.window_banks
            machine.trace = lambda address: executed.add(banks[address >> 13] << 13 | address & 0x1FFF)
        return machine

    CHECKS[name](machine_with)


CHECKS = {
    "chance": chance,
    "beating": beating,
    "positions": from_positions,
    "scores": scores,
    "reasons": reasons,
    "network": network,
    "seating": seating,
    "extreme-network": extreme_network,
    "solved-positions": solved_positions,
    "crowded-endings": crowded_endings,
    "endings": endings,
    "long-endings": long_endings,
    "coach": coach,
    "puzzles": puzzles,
    "stubborn-defence": stubborn_defence,
    "situations": partial(named_games, "situations"),
    **{table_name(rules): partial(whole_game, number, rules) for number, rules in enumerate(pairwise_tables())},
    "house-rules": partial(named_games, "house-rules"),
    "games": partial(named_games, "games"),
}

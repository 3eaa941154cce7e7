"""Recorded games, packed into arrays for imitation."""

import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from durak_nes.fast.engine import RULES, STATE, rules_record
from durak_nes.game.cards import CARDS, SeatSet
from durak_nes.game.deal import LOWEST_TRUMP
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules


class Scripts(NamedTuple):
    """Some games, not yet dealt. A game's moves are those from its start to its end."""

    games: Any
    leaders: Any
    # The seats whose moves are to be learnt
    teachers: Any
    starts: Any
    ends: Any
    moves: Any


class Examples:
    def __init__(self, games: Iterable[tuple[Record, SeatSet]]) -> None:
        tables: dict[Rules, int] = {}
        decks, moves, notes = bytearray(), bytearray(), []
        for record, teachers in games:
            leader = LOWEST_TRUMP if record.leader is None else record.leader
            table = tables.setdefault(record.rules, len(tables))
            notes.append((table, leader, teachers, len(moves), len(moves) + len(record.moves)))
            decks += bytes(record.deck).rjust(CARDS, b"\0")
            moves += bytes(record.moves)
        self._rules, self._notes = np.array([*map(rules_record, tables)], RULES), np.array(notes, np.int64)
        self._decks, self._moves = np.frombuffer(decks, np.int8).reshape(-1, CARDS), np.frombuffer(moves, np.uint8)

    def __len__(self) -> int:
        return len(self._notes)

    @property
    def checksum(self) -> int:
        return zlib.crc32(b"".join(map(bytes, (self._rules, self._notes, self._decks, self._moves))))

    def draw(self, count: int, random: np.random.Generator) -> Scripts:
        chosen, games = random.integers(len(self), size=count), np.zeros(count, STATE)
        tables, leaders, teachers, starts, ends = np.ascontiguousarray(self._notes[chosen].T)
        games["rules"], games["deck"] = self._rules[tables], self._decks[chosen]
        return Scripts(games, leaders, teachers, starts, ends, self._moves)

"""Two deals that differ only in hidden cards give a seat the same bytes at the same times, on a clock of our own."""

import asyncio
import json
import os
import random
import selectors
import signal
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

from durak_nes.errors import IllegalMoveError
from durak_nes.game.chance import deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.harness.staging import thrifty
from durak_nes.rooms.attendance import Attendance
from durak_nes.rooms.live_room import House
from durak_nes.rooms.room import Person, Room, RoomSettings, hashed
from durak_nes.rooms.store import Store
from durak_nes.rooms.table import Table
from durak_nes.rooms.thinking import ProcessThinker
from tests.lab.test_bots import wait_for
from tests.rooms.hosting import in_loop, venue

RULES = Rules(players=4)


class Timeless(asyncio.SelectorEventLoop):
    """Its clock jumps over every wait, and moves otherwise only when told to."""

    def __init__(self):
        self.now, selector = 0.0, selectors.DefaultSelector()
        selector.select = self._skip
        super().__init__(selector)

    def _skip(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now

    def run_in_executor(self, _, work):
        (done := self.create_future()).set_result(work())
        return done


def seen_from_seat_0(deck, moves):
    game = Game(RULES, deck)
    seen = [(game.view(0), game.events(0))]
    for move in moves:
        game.play(move)
        seen.append((game.view(0), game.events(0)))
    return seen


def twin_records():
    """The second has every swap of two cards that seat 0 could not notice."""
    game = Game(RULES, deck_of(Rules(), 1))
    while not game.over:
        game.play(thrifty(game))
    record = Record.of(game)
    deck, seen, swapped = list(record.deck), seen_from_seat_0(record.deck, record.moves), set()
    for one, other in combinations(range(36), 2):
        trial = deck.copy()
        trial[one], trial[other] = deck[other], deck[one]
        with suppress(IllegalMoveError):
            if not {one, other} & swapped and seen_from_seat_0(trial, record.moves) == seen:
                deck, swapped = trial, swapped | {one, other}
    return record, Record(RULES, tuple(deck), record.moves)


async def heard(record, path):
    loop, lines, thoughts, inbox = asyncio.get_running_loop(), [], [], asyncio.Queue()

    class Scripted:
        def begin(self, thought):
            thoughts.append(thought.view.hand % 499 / 1000)
            self.thought, self.ready_at = thought, loop.now + thoughts[-1]

        def collect(self):
            if loop.now >= self.ready_at:
                self.thought.move = record.moves[len(self.thought.view.history)]

    class Line:
        def send(self, message):
            lines.append((round(loop.now, 6), json.dumps(message)))
            inbox.put_nowait(message)

    with closing(Store(path)) as store:
        table = Table("1", Room(RoomSettings(RULES)), House(store, Scripted()), Attendance())
        table.room = table.room.with_person(0, Person("", hashed("token")))
        await table.join(line := Line(), {"token": "token"})
        with patch("durak_nes.rooms.table.shuffled_by", return_value=record.deck):
            await table.hear(line, {"type": "start"})
        while (message := await inbox.get())["type"] != "over":
            if message.get("mover") == 0:
                move = move_name(record.moves[len(message["view"]["history"])])
                await table.hear(line, {"type": "move", "turn": message["turn"], "move": move})
    return [line for line in lines if '"type": "over"' not in line[1]], thoughts


def test_hidden_cards_change_neither_a_byte_nor_a_time():
    results = []
    for number, record in enumerate(twin_records()):
        with asyncio.Runner(loop_factory=Timeless) as runner:
            results.append(runner.run(heard(record, Path(f"{number}.sqlite"))))
    (lines, thoughts), (other_lines, other_thoughts) = results
    assert thoughts != other_thoughts
    assert lines == other_lines
    assert len(lines) > len(record.moves)


class Stuck:
    """A player that says which process it thinks in, and thinks until it is told to stop."""

    def __init__(self, folder):
        self.folder = folder

    def choose(self, view, _):
        (self.folder / "thinking").write_text(str(os.getpid()))
        assert wait_for((self.folder / "enough").exists)
        return view.legal[0]


@in_loop
async def test_a_ping_is_answered_in_mid_thought_and_a_killed_thinker_is_replaced(tmp_path):
    with closing(ProcessThinker({"hard": Stuck(tmp_path)})) as thinker:
        async with venue(thinker=thinker, dice=random.Random(3)) as place:
            (host,) = await place.room(rules={"deck": 24, "players": 2}, fill="hard")
            await host.send("start")
            await host.next("state")
            await host.send("move", **host.cheapest_move())
            turn = (await host.next("state"))["turn"]
            assert await asyncio.to_thread(wait_for, lambda: Path("thinking").exists() and Path("thinking").read_text())
            await host.send("ping")
            assert (await host.next())["type"] == "pong"
            thinking = int(Path("thinking").read_text())
            assert thinking != os.getpid()
            os.kill(thinking, signal.SIGKILL)
            Path("enough").touch()
            assert (await host.next("state"))["turn"] == turn + 1

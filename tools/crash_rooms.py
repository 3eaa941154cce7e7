"""Kill a server at random moments while its clients drop, double and delay their messages, and check every move.

Run it from the project's folder: python -m tools.crash_rooms
"""

import asyncio
import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp
import click

from durak_nes.game.cards import Seat
from durak_nes.game.records import Record
from tools.rooms import Message, ScriptedClient, serving

TABLES = 3


class Witness:
    """What the seats of one room have been told, and have sent."""

    def __init__(self, dice: random.Random, tally: Counter[str]) -> None:
        self.seats: list[ScriptedClient] = []
        self._dice, self._tally = dice, tally
        self._histories: dict[int, list[list[object]]] = {}
        self._sent: dict[int, set[str]] = {}
        self._late: list[tuple[int, Message]] = []

    async def play(self, seat: Seat, url: str) -> None:
        """Plays in one seat until the server dies."""
        client = self.seats[seat]
        client.url = url
        with suppress(aiohttp.ClientError, ConnectionError):
            while True:
                announced = max(self._histories, default=0)
                await client.join()
                self._check((state := await client.next("state")), announced)
                while await self._answer(seat, state):
                    if (state := await client.next("state", "over"))["type"] == "state":
                        self._check(state, 0)
                await client.socket.close()

    def _check(self, state: Message, announced: int) -> None:
        turn, history = state["turn"], state["view"]["history"]
        if turn < announced:
            raise AssertionError(f"turn {announced} was announced, and the room is back at {turn}")
        for back in range(len(history) + 1):
            if self._histories.get(turn - back, history[: len(history) - back]) != history[: len(history) - back]:
                raise AssertionError(f"turn {turn - back} has changed")
        if history and history[-1][1] not in self._sent.get(turn - 1, ()):
            raise AssertionError(f"nobody sent {history[-1]} for turn {turn - 1}")
        self._tally["moves"] += bool(history) and turn not in self._histories
        self._histories[turn] = history

    async def _answer(self, seat: Seat, message: Message) -> bool:
        """Answers a message. Gives False if the client should now drop its connection."""
        client, dice = self.seats[seat], self._dice
        if message["type"] == "over":
            if not Record.from_json(message["record"]).played().over:
                raise AssertionError("a record stops before its end")
            await client.send("start")
            return True
        if not (legal := message["view"]["legal"]):
            return True
        move = {"turn": message["turn"], "move": dice.choice([legal[0], dice.choice(legal)])}
        fault = dice.choices(["none", "dropped", "doubled", "late"], [7, 1, 1, 1])[0]
        self._tally[fault] += 1
        if fault == "dropped":
            return False
        self._sent.setdefault(move["turn"], set()).add(move["move"])
        if fault == "late" and (stale := [old for sender, old in self._late if sender == seat]):
            await client.send("move", **dice.choice(stale))
        self._late = [*self._late[-20:], (seat, move)]
        for _ in range(1 + (fault == "doubled")):
            await client.send("move", **move)
        await asyncio.sleep(0.01)
        return True


async def crash(folder: Path, kills: int, seed: int) -> Counter[str]:
    dice, tally = random.Random(seed), Counter[str]()
    witnesses = [Witness(dice, tally) for _ in range(TABLES)]
    async with aiohttp.ClientSession() as session:
        for _ in range(kills + 1):
            with serving(folder) as (process, url):
                for witness in witnesses:
                    if not witness.seats:
                        host = await (
                            await ScriptedClient.hosting(session, url, rules={"deck": 24, "players": 2})
                        ).join()
                        witness.seats = [host, await host.friend().join()]
                        await host.send("start")
                        await host.next("state")
                playing = asyncio.gather(*[witness.play(seat, url) for witness in witnesses for seat in range(2)])
                await asyncio.sleep(dice.uniform(0.05, 0.25))
                process.kill()
                await playing
    return tally


@click.command()
@click.option("--kills", type=click.IntRange(1, 1000), default=200)
@click.option("--seed", type=int, default=0)
def main(kills: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(crash(Path(folder), kills, seed))
    faults = ", ".join(f"{tally[fault]:,} {fault}" for fault in ("dropped", "doubled", "late"))
    click.echo(f"No move lost or played twice in {tally['moves']:,} moves and {kills} kills. Messages: {faults}.")


if __name__ == "__main__":
    main()

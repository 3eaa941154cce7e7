"""How fast one server announces moves at many watched three-seat tables, and how much memory it takes. For Linux."""

import asyncio
import gc
import random
import re
import resource
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import aiohttp

from tools.rooms import ScriptedClient, serving

MOVE_SECONDS, WARMING_SECONDS = 2, 4
# One table in this many has Hard in its third seat. Half of those have 24 cards, and so soon reach the search.
HARD_EVERY = 10


class Load(NamedTuple):
    moves_a_second: float
    median_milliseconds: float
    p99_milliseconds: float
    longest_milliseconds: float
    megabytes: float


class BusyTable:
    """A move's time runs from its sending until every seat and the watcher have its state."""

    def __init__(self, clients: list[ScriptedClient], times: list[float], dice: random.Random) -> None:
        self._clients, self._times = clients, times
        self._beat = dice.uniform(0, MOVE_SECONDS)
        self._sent: dict[int, tuple[float, int]] = {}

    async def play(self) -> None:
        await self._clients[0].send("start")
        async with asyncio.TaskGroup() as tasks:
            for client in self._clients:
                tasks.create_task(self._listen(client, tasks))

    async def _listen(self, client: ScriptedClient, tasks: asyncio.TaskGroup) -> None:
        while True:
            message = await client.next("state", "over", "error")
            if message["type"] == "error":
                raise AssertionError(message)
            if message["type"] == "over":
                if client is self._clients[0]:
                    await client.send("start")
                continue
            sent, unheard = self._sent.pop(message["turn"] - 1, (0, 0))
            if unheard == 1:
                self._times.append(time.monotonic() - sent)
            elif unheard:
                self._sent[message["turn"] - 1] = sent, unheard - 1
            if move := client.cheapest_move():
                tasks.create_task(self._move(client, move))

    async def _move(self, client: ScriptedClient, move: dict[str, int]) -> None:
        await asyncio.sleep((self._beat - time.monotonic()) % MOVE_SECONDS)
        self._sent[move["turn"]] = time.monotonic(), len(self._clients)
        await client.send("move", **move)


async def _measure(url: str, pid: int, count: int, seconds: float) -> Load:
    dice, seated = random.Random(0), []
    times: list[float] = []
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        for number in range(count):
            has_hard, deck = number % HARD_EVERY == 0, 36 if number % (2 * HARD_EVERY) else 24
            host = await (await ScriptedClient.hosting(session, url, fill="hard", rules={"deck": deck})).join()
            friends = [await host.friend().join() for _ in range(2 - has_hard)]
            seated.append([host, *friends, await host.friend().watch()])
        playing = asyncio.gather(*[BusyTable(clients, times, dice).play() for clients in seated])
        await asyncio.sleep(WARMING_SECONDS)
        times.clear()
        if (await asyncio.wait([playing], timeout=seconds))[0]:
            playing.result()
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        kilobytes = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
    centiles = quantiles([1000 * taken for taken in times], n=100)
    return Load(len(times) / seconds, centiles[49], centiles[98], 1000 * max(times), int(kilobytes) / 1024)


def load(tables: int, seconds: float) -> Load:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # the clients' own pauses would count against the server
    options = "--connections", 4 * tables, "--rooms-an-hour", tables
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), *options) as (process, url):
        return asyncio.run(_measure(url, process.pid, tables, seconds))

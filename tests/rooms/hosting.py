"""A server inside the test's own process."""

import asyncio
import functools
from concurrent.futures import Future
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from threading import Thread

import aiohttp

from durak_nes.ai.levels import Thrifty
from durak_nes.game.chance import Stream
from durak_nes.rooms.hall import Hall
from durak_nes.rooms.live_room import House
from durak_nes.rooms.pacing import Pace
from durak_nes.rooms.server import Server
from durak_nes.rooms.store import Store
from durak_nes.web.page import Asset
from tools.rooms import ScriptedClient

QUICK = Pace(first_lead=0, lead=0, defence=0, throw=0, retry=0.05)
DATA = Path("rooms.sqlite")


class InstantThinker:
    """Thrifty in every seat, with no process to start."""

    def begin(self, thought):
        thought.move = Thrifty().choose(thought.view, Stream(thought.seed))

    def collect(self):
        pass


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


class Venue:
    def __init__(self, server, hall, url, session):
        self.server, self.hall, self.url, self.session = server, hall, url, session

    async def room(self, people=1, **settings):
        """Its people, joined. The first is the host."""
        host = await (await ScriptedClient.hosting(self.session, self.url, **settings)).join("Host")
        return [host, *[await host.friend().join(f"Friend {number}") for number in range(1, people)]]


@asynccontextmanager
async def venue(assets=None, proxies=(), port=0, **house):
    with closing(Store(DATA)) as store:
        server = Server(hall := Hall(House(store, **{"thinker": InstantThinker(), "pace": QUICK, **house})), proxies)
        server.offer(assets or {"": Asset("text/html", b"the page")})
        async with server.listening("127.0.0.1", port) as port, aiohttp.ClientSession() as session:
            yield Venue(server, hall, f"http://127.0.0.1:{port}/", session)


@contextmanager
def venue_in_thread(**options):
    opened, closed = Future(), Future()

    async def stay():
        async with venue(**options) as place:
            opened.set_result(place)
            await asyncio.wrap_future(closed)

    (thread := Thread(target=asyncio.run, args=[stay()])).start()
    try:
        yield opened.result(30)
    finally:
        closed.set_result(None)
        thread.join()


async def refused(client, kind, **fields):
    await client.send(kind, **fields)
    return (await client.next("error"))["reason"]


async def room_where(client, holds):
    while not holds(room := await client.next("room")):
        pass
    return room


async def started(clients):
    """The one who must move, once everyone has the deal. Every seat must be a person's."""
    await clients[0].send("start")
    states = [await client.next("state") for client in clients]
    return clients[states[0]["mover"]]

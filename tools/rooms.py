"""Clients and a server process on the loopback, for the rooms' benchmark, the crash check and the tests."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, cast

import aiohttp

Message = dict[str, Any]
PATIENCE_SECONDS = 30


class Serving(NamedTuple):
    process: "subprocess.Popen[str]"
    url: str


@contextmanager
def serving(
    folder: Path, *options: object, flags: Sequence[str] = (), environment: Mapping[str, str] | None = None
) -> Iterator[Serving]:
    """`durak-nes serve`, which is killed outright at the end."""
    command = [sys.executable, *flags, "-m", "durak_nes", "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stdout.readline() if process.stdout else ""
            yield Serving(process, cast(re.Match[str], re.search(r"http\S+", greeting))[0])
        finally:
            process.kill()


class ScriptedClient:
    """One seat. It keeps the last message of each type."""

    def __init__(self, session: aiohttp.ClientSession, url: str, code: str, token: str | None = None) -> None:
        self.session, self.url, self.code, self.token = session, url, code, token
        self.last: dict[str, Message] = {}

    @classmethod
    async def hosting(cls, session: aiohttp.ClientSession, url: str, **settings: object) -> "ScriptedClient":
        async with session.post(f"{url}api/rooms", json=settings, raise_for_status=True) as response:
            return cls(session, url, **await response.json())

    def friend(self) -> "ScriptedClient":
        return ScriptedClient(self.session, self.url, self.code)

    async def knock(self, name: object = None, headers: Mapping[str, str] | None = None) -> None:
        self.socket = await self.session.ws_connect(f"{self.url}api/rooms/{self.code}", headers=headers)
        await self.send("join", name=name, token=self.token)

    async def join(self, name: object = None) -> "ScriptedClient":
        await self.knock(name)
        self.token = (await self.next("welcome"))["token"]
        return self

    async def watch(self, name: object = None, key: str | None = None) -> "ScriptedClient":
        self.socket = await self.session.ws_connect(f"{self.url}api/rooms/{self.code}")
        await self.send("join", name=name, key=key, watch=True)
        await self.next("welcome", "error")
        return self

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def next(self, *kinds: str) -> Message:
        """The next message of one of these types, or of any."""
        while True:
            async with asyncio.timeout(PATIENCE_SECONDS):
                frame = await self.socket.receive()
            if frame.type != aiohttp.WSMsgType.TEXT:
                raise ConnectionError(f"the line ended after {self.last.get('error')}")
            message: Message = frame.json()
            self.last[message["type"]] = message
            if not kinds or message["type"] in kinds:
                return message

    def cheapest_move(self) -> Message | None:
        state = self.last["state"]
        return {"turn": state["turn"], "move": state["view"]["legal"][0]} if state["view"]["legal"] else None

    async def finish_game(self) -> Message:
        while (message := await self.next("state", "over"))["type"] == "state":
            if move := self.cheapest_move():
                await self.send("move", **move)
        return message

"""A computer player that takes a seat in somebody's room, as a person's page does."""

import asyncio
import math
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Final
from urllib.parse import unquote

import aiohttp

from durak_nes.ai.levels import Player
from durak_nes.errors import DurakError, brief
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.game.protocol import view_from_json
from durak_nes.rooms.addresses import server_url
from durak_nes.rooms.hall import plain_code
from durak_nes.rooms.limits import CODE_DIGITS, TOKEN_DIGITS
from durak_nes.rooms.messages import VERSION, Message
from durak_nes.rooms.room import clean_name

RETRY_SECONDS, PATIENCE_SECONDS = 1, 300
FAREWELL_SECONDS = 3
_ENDINGS: Final = ("freed", "replaced", "token", "code", "damaged", "barred")


def socket_url(link: str) -> str:
    found = re.fullmatch(r"(.*/)r/([^/]+)/+", server_url(link))
    if not found or not re.fullmatch(rf"[0-9]{{{CODE_DIGITS}}}", code := plain_code(unquote(found[2]))):
        raise DurakError(f"{brief(link)} is not a room's link. It ends in /r/ and {CODE_DIGITS} digits.")
    return f"{found[1]}api/rooms/{code}"


class BotClient:
    def __init__(self, player: Player, name: str, stream: Stream, delay: float, tell: Callable[[str], None]) -> None:
        self._player, self._name, self._stream, self._delay, self._tell = player, name, stream, delay, tell
        self._token: str | None = None
        # The key identifies this client until a welcome brings its token, so a repeated join gets the same seat.
        self._key = secrets.token_hex(TOKEN_DIGITS // 2)
        self._seat: int | None = None
        self._move: Message | None = None

    async def stay(self, url: str) -> None:
        """Plays until the bot loses its seat. If it is stopped or fails before then, it gives the seat up."""
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(30)) as session:
            try:
                await self._keep_connected(session, url)
            except BaseException:
                if self._token:
                    with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                        await asyncio.wait_for(self._give_up_seat(session, url), FAREWELL_SECONDS)
                raise

    async def _keep_connected(self, session: aiohttp.ClientSession, url: str) -> None:
        """Plays, and reconnects whenever the connection drops or the server restarts."""
        failures = 0
        while failures * RETRY_SECONDS < PATIENCE_SECONDS:
            failures += 1
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                async with session.ws_connect(url, heartbeat=60) as socket:
                    failures = 0
                    if await self._play(socket):
                        return
            if self._token is None:
                break
            await asyncio.sleep(RETRY_SECONDS)
        raise DurakError("the room's server doesn't answer. Check the link, and that the server is running.")

    async def _give_up_seat(self, session: aiohttp.ClientSession, url: str) -> None:
        """Frees the seat over a new connection, since the old one may have failed. The server then closes it."""
        async with session.ws_connect(url) as socket:
            await self._join(socket)
            async for frame in socket:
                if frame.type == aiohttp.WSMsgType.TEXT and (message := frame.json())["type"] == "welcome":
                    await socket.send_json({"type": "free", "seat": message["seat"]})

    async def _join(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        name = clean_name(self._name)
        await socket.send_json({"type": "join", "name": name, "token": self._token, "key": self._key, "bot": True})

    async def _play(self, socket: aiohttp.ClientWebSocketResponse) -> bool:
        """Plays until this connection ends. Gives True if the seat is gone for good."""
        await self._join(socket)
        async for frame in socket:
            message = frame.json() if frame.type == aiohttp.WSMsgType.TEXT else {}
            if message.get("type") == "error":
                if self._token is None:
                    raise DurakError(message["message"])
                self._tell(message["message"])
                if message.get("reason") in _ENDINGS:
                    return True
            if answer := await self._answer(message):
                await socket.send_json(answer)
        return False

    async def _answer(self, message: Message) -> Message | None:
        match message:
            case {"type": "welcome"}:
                if message["version"] != VERSION:
                    raise DurakError("that server speaks another version of the protocol. Use its version of Durak.")
                self._token, self._seat = message["token"], message["seat"]
                self._tell(f"Seated at seat {self._seat}.")
            case {"type": "over", "durak": durak, "record": record}:
                side = "Team" if record["rules"].get("teams") == "on" else "Seat"
                self._tell("A draw." if durak is None else f"{side} {durak} is the durak.")
            case {"type": "state"}:
                self._move = await self._choose(message) if message["mover"] == self._seat else None
                return self._move
            case {"type": "error", "reason": "disk"}:
                await asyncio.sleep(RETRY_SECONDS)
                return self._move
            case {"type": "room", "seats": seats} if seats[self._seat]["stood_in"]:
                return {"type": "here"}
        return None

    async def _choose(self, state: Message) -> Message:
        """Chooses a move.

        It answers only after a whole number of delays, so its timing tells little about its cards.
        """
        clock = asyncio.get_running_loop().time
        started = clock()
        move = await asyncio.to_thread(self._player.choose, view_from_json(state["view"]), self._stream)
        if self._delay:
            spent = clock() - started
            await asyncio.sleep(max(math.ceil(spent / self._delay), 1) * self._delay - spent)
        return {"type": "move", "turn": state["turn"], "move": move_name(move)}

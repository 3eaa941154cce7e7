"""One WebSocket. Sending only queues, so a client that doesn't read holds up nobody."""

import asyncio
import json
from contextlib import suppress
from typing import Final

from aiohttp import WSMsgType, web

from durak_nes.rooms.limits import MESSAGE_BYTES, UNREAD_BYTES, Allowance, Rate, RefusalError
from durak_nes.rooms.messages import Message

HEARTBEAT_SECONDS, FAREWELL_SECONDS = 20, 2
_encoded: Final = json.JSONEncoder(separators=(",", ":")).encode


def parsed(text: str | bytes) -> Message:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise RefusalError("message", "That is not a JSON object.")


class SocketConnection:
    def __init__(self, request: web.Request, rate: Rate) -> None:
        # Pings are answered here, so that they count against the rate.
        self.socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            timeout=FAREWELL_SECONDS,
            max_msg_size=MESSAGE_BYTES + 1,
            compress=False,
            autoping=False,
        )
        self._request, self._rate, self._allowance = request, rate, Allowance(rate)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._unread = 0

    async def __aenter__(self) -> "SocketConnection":
        await self.socket.prepare(self._request)
        self._writer = asyncio.create_task(self._write())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._outbox.put_nowait(None)
        if (await asyncio.wait([self._writer], timeout=FAREWELL_SECONDS))[1]:
            self._cut()
            self._writer.cancel()

    def send(self, message: Message) -> None:
        self._unread += len(text := _encoded(message))
        if self._unread > UNREAD_BYTES:
            self._cut()
        else:
            self._outbox.put_nowait(text)

    def close(self, why: RefusalError) -> None:
        self.send(why.to_json())
        self._outbox.put_nowait(None)

    async def receive(self) -> Message | None:
        """The next message, or None once the connection has ended."""
        async for frame in self.socket:
            # Yield to the event loop, or a burst of frames would all be handled before any other room's.
            await asyncio.sleep(0)
            if not self._allowance.spend():
                self.close(RefusalError("rate", "Too many messages."))
                break
            if frame.type == WSMsgType.PING:
                with suppress(ConnectionError):
                    await self.socket.pong(frame.data)
            elif frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                return parsed(frame.data)
        return None

    async def rest(self) -> None:
        """Sleeps if the client is near its rate limit, so that a bot that plays fast is slowed and not cut off."""
        if (short := self._rate.burst / 2 - self._allowance.left()) > 0:
            await asyncio.sleep(min(short, 2) / self._rate.per_second)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self.socket.send_str(text)
                self._unread -= len(text)
            await self.socket.close()

    def _cut(self) -> None:
        if transport := self._request.transport:
            transport.abort()

"""The room server's HTTP and WebSocket routes."""

import asyncio
import gzip
import io
import logging
import re
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

import segno
from aiohttp import web
from aiohttp.typedefs import Handler

from durak_nes.errors import DurakError
from durak_nes.rooms.addresses import Client, Network, client_of
from durak_nes.rooms.connection import SocketConnection, parsed
from durak_nes.rooms.hall import Hall, plain_code
from durak_nes.rooms.limits import CODE_DIGITS, JOIN_SECONDS, MESSAGE_BYTES, ClientAllowance, RefusalError
from durak_nes.rooms.room import RoomSettings
from durak_nes.web.page import PREVIEW_NAME, Asset

SWEEP_SECONDS: Final = 3600
# Caddy reuses an idle connection for two minutes, and fails a POST if the server has closed it meanwhile.
IDLE_SECONDS: Final = 150
_LINK: Final = re.compile(rf"https?://[!-~]{{1,150}}/r/[0-9]{{{CODE_DIGITS}}}")
# There are no cookies, so any site may safely use the API. A room's link holds its code, so no referrer is sent.
_HEADERS: Final = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Content-Type",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
log = logging.getLogger(__name__)


class Server:
    def __init__(self, hall: Hall, proxies: Sequence[Network] = ()) -> None:
        self._hall, self._proxies, self._limits = hall, proxies, hall.house.limits
        self._requests = ClientAllowance(self._limits.requests)
        self._connections: Counter[Client] = Counter()
        self._has_told_of_proxy = False
        self._open_connections: set[SocketConnection] = set()
        self._assets: Mapping[str, Asset] = {}
        self._zipped: dict[str, bytes] = {}

    def offer(self, assets: Mapping[str, Asset]) -> None:
        """Sets the files to serve, by their paths. The page itself has the empty path."""
        self._assets, self._zipped = assets, {path: gzip.compress(asset.data, 6) for path, asset in assets.items()}

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[int]:
        """Serves for as long as the block runs, and yields the port that it listens on."""

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            try:
                if not self._requests.spend(self._client(request)):
                    raise RefusalError("rate", "Too many requests.", 429)
                return await handler(request)
            except RefusalError as refusal:
                return web.json_response(refusal.to_json(), status=refusal.status, headers=_HEADERS)

        app = web.Application(middlewares=[guard], client_max_size=MESSAGE_BYTES)
        app.add_routes(
            [
                web.post("/api/rooms", self._make_room),
                web.options("/api/rooms", self._allow),
                web.get("/api/rooms/{code}", self._connect),
                web.get("/api/qr", self._draw_link),
                # A page that doesn't know its own address names its picture relative to the room's link.
                web.get(f"/r/{{path:{PREVIEW_NAME}}}", self._asset),
                web.get("/r/{code}", self._invitation),
                web.get("/r/{code}/", self._invitation),
                web.get("/{path:[^/]*}", self._asset),
            ]
        )
        app.on_shutdown.append(self._say_goodbye)
        # There is no access log, because it would hold the rooms' codes.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=3, keepalive_timeout=IDLE_SECONDS)
        await runner.setup()
        sweeper = asyncio.create_task(self._sweep())
        try:
            try:
                await web.TCPSite(runner, host, port, backlog=1024).start()
            except OSError as error:
                raise DurakError(f"can't listen there: {error.strerror}. Try another --host or --port.") from None
            yield runner.addresses[0][1]
        finally:
            sweeper.cancel()
            await runner.cleanup()

    def _client(self, request: web.Request) -> Client:
        client = client_of(request.remote or "", request.headers.getall("X-Forwarded-For", []), self._proxies)
        if client.claimed and not self._has_told_of_proxy:
            self._has_told_of_proxy = True
            log.warning(
                "Requests from %s say that it is a proxy. Until you name it, everyone behind it shares one address's "
                "limits. If it is your proxy, start the server with --proxy %s",
                *[client.address] * 2,
            )
        return client

    async def _asset(self, request: web.Request) -> web.Response:
        if (path := request.match_info["path"]) not in self._assets:
            raise web.HTTPNotFound
        return self._served(request, path)

    async def _invitation(self, request: web.Request) -> web.Response:
        """Serves the page even if the code is refused, so that it can explain why or try a token that it has kept."""
        try:
            self._hall.check_code(self._client(request), plain_code(request.match_info["code"]))
        except RefusalError as refusal:
            return self._served(request, "", refusal.status)
        return self._served(request, "")

    def _served(self, request: web.Request, path: str, status: int = 200) -> web.Response:
        asset, is_zipped = self._assets[path], "gzip" in request.headers.get("Accept-Encoding", "")
        headers = {**_HEADERS, "Content-Type": asset.kind, "Vary": "Accept-Encoding"}
        headers |= {"Content-Encoding": "gzip"} if is_zipped else {}
        return web.Response(body=self._zipped[path] if is_zipped else asset.data, status=status, headers=headers)

    async def _allow(self, _: web.Request) -> web.Response:
        return web.Response(status=204, headers=_HEADERS)

    async def _make_room(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(JOIN_SECONDS):
                body = await request.read()
        except (web.HTTPRequestEntityTooLarge, web.RequestPayloadError, TimeoutError, ConnectionError):
            raise RefusalError("message", f"Send at most {MESSAGE_BYTES} bytes, all at once.", 413) from None
        code, token = await self._hall.make_room(self._client(request), RoomSettings().changed(parsed(body or b"{}")))
        return web.json_response({"code": code, "token": token}, headers=_HEADERS)

    async def _draw_link(self, request: web.Request) -> web.Response:
        """Draws a room's link as a QR code. It doesn't check that the room exists, so it tells a guesser nothing."""
        if not _LINK.fullmatch(link := request.query.get("link", "")):
            raise RefusalError("message", "That is not a room's link.")
        segno.make_qr(link, mask=2).save(picture := io.BytesIO(), kind="svg", light="white", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml", headers=_HEADERS)

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        client, code = self._client(request), plain_code(request.match_info["code"])
        # As with the other limits, one client behind a proxy that wasn't named gets half of its address's share.
        shares = {client: -(-self._limits.connections // 2), Client(client.address): self._limits.connections}
        if any(self._connections[holder] >= most for holder, most in shares.items()):
            raise RefusalError("rate", "Too many connections from your address.", 429)
        self._connections.update(shares.keys())
        connection = SocketConnection(request, self._limits.messages)
        try:
            self._open_connections.add(connection)
            async with connection:
                try:
                    await self._converse(connection, client, code)
                except RefusalError as refusal:
                    connection.close(refusal)
        finally:
            self._open_connections.remove(connection)
            for holder in shares:
                self._connections[holder] -= 1
                if not self._connections[holder]:
                    del self._connections[holder]
        return connection.socket

    async def _converse(self, connection: SocketConnection, client: Client, code: str) -> None:
        if not self._hall.is_guessing(client):
            self._hall.check_code(client, code)
        message = None
        with suppress(TimeoutError):
            async with asyncio.timeout(JOIN_SECONDS):
                while (message := await connection.receive()) is not None and message.get("type") != "join":
                    connection.send(RefusalError("message", "The first message is a join.").to_json())
        if not message or message.get("type") != "join":
            return
        async with self._hall.visit(client, code, message.get("token")) as table:
            await table.join(connection, message)
            try:
                while True:
                    try:
                        if (message := await connection.receive()) is None:
                            break
                        await table.hear(connection, message)
                        if message.get("type") == "move":
                            await connection.rest()
                    except RefusalError as refusal:
                        connection.send(refusal.to_json())
            finally:
                await table.leave(connection)

    async def _sweep(self) -> None:
        while True:
            with suppress(RefusalError):
                await self._hall.sweep()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _say_goodbye(self, _: web.Application) -> None:
        for connection in self._open_connections:
            connection.close(RefusalError("stopping", "The server is stopping. Your seat will keep."))

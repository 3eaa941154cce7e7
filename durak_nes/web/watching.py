"""`play --watch`: a page that is served only to localhost, and gets a new ROM whenever a source is saved."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from aiohttp import web

from durak_nes.errors import DurakError
from durak_nes.rom.image import Rom
from durak_nes.web.facts import facts
from durak_nes.web.page import Site, page

POLL_SECONDS: Final = 0.1
HOST: Final = "127.0.0.1"


class Watcher:
    def __init__(
        self, build: Callable[[], Rom], sources: Callable[[], Iterable[Path]], tell: Callable[[str], None]
    ) -> None:
        """The first build must succeed. After that, a fault leaves the last good ROM in place."""
        self._build, self._sources, self._tell = build, sources, tell
        self._built_from = self._stamps()
        self._rom, self._fault, self._number = build(), "", 0
        self._news = asyncio.Condition()

    async def run(self, port: int, opened: Callable[[str], object]) -> None:
        app = web.Application()
        app.add_routes([web.get("/", self._page), web.get("/builds", self._next_build)])
        runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port).start()
            opened(f"http://{HOST}:{runner.addresses[0][1]}/")
            while True:
                await asyncio.sleep(POLL_SECONDS)
                if (stamps := self._stamps()) != self._built_from:
                    self._built_from = stamps
                    await self._rebuild()
        finally:
            await runner.cleanup()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        with suppress(OSError):  # an editor is replacing a file, and the next look will differ
            for path in self._sources():
                if path.is_file():
                    stamps[path] = (found := path.stat()).st_mtime_ns, found.st_size
        return stamps

    async def _rebuild(self) -> None:
        try:
            self._rom, self._fault = await asyncio.to_thread(self._build), ""
        except (DurakError, OSError) as error:
            self._fault = str(error)
        self._tell(f"Error: {self._fault}" if self._fault else "Rebuilt.")
        async with self._news:
            self._number += 1
            self._news.notify_all()

    async def _page(self, request: web.Request) -> web.Response:
        _check_host(request)
        return web.Response(text=page(self._rom, Site(is_watched=True)), content_type="text/html")

    async def _next_build(self, request: web.Request) -> web.Response:
        _check_host(request)
        async with self._news:
            await self._news.wait_for(lambda: str(self._number) != request.query.get("after"))
        news: dict[str, Any] = {"number": self._number, "fault": self._fault, "cartridge": facts(self._rom)}
        return web.json_response(news)


def _check_host(request: web.Request) -> None:
    """Guards against DNS rebinding, by which another site's scripts could reach this server and read the mod."""
    if request.url.host not in (HOST, "localhost"):
        raise web.HTTPForbidden

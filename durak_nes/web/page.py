"""One HTML file that holds the ROM, an emulator and the controls; and the files that make it installable."""

import base64
import html
import io
import json
from importlib import metadata
from pathlib import Path
from string import Template
from typing import Final, NamedTuple

from PIL import Image

from durak_nes.files import read_text
from durak_nes.pictures import enlarged, png_bytes
from durak_nes.rom.image import Rom
from durak_nes.web import jsnes
from durak_nes.web.bundle import bundle
from durak_nes.web.facts import facts

HERE: Final = Path(__file__).parent
ICON_FACE, ICON_SIZE = "oleg", 512
# The picture that a messenger shows with a link
PREVIEW_NAME: Final = "durak-preview.png"


class Site(NamedTuple):
    """Where a page's rooms are: on a server elsewhere, on the one that serves it, or nowhere."""

    server: str | None = None
    is_served: bool = False
    # That server's address as others see it: for a link's picture, and for invitations made on the server's own machine
    address: str | None = None
    is_installable: bool = False
    # Whether `play --watch` serves it
    is_watched: bool = False


class Asset(NamedTuple):
    kind: str
    data: bytes


def page(rom: Rom, site: Site) -> str:
    script, licence = jsnes.script_and_licence()
    where = dict(zip(("server", "isServed", "address", "isInstallable", "isWatched"), site, strict=True))
    known = facts(rom)
    return Template(read_text(HERE / "page.html")).substitute(
        icon=known["faces"][ICON_FACE],
        preview=html.escape((site.server or site.address or "") + PREVIEW_NAME),
        style=read_text(HERE / "page.css"),
        scripts=bundle(HERE / "scripts", "main.js"),
        # "<" is escaped so that a mod's text can't close the script element.
        cartridge=json.dumps(known | {"site": where}).replace("<", "\\u003c"),
        title=html.escape(rom.title),
        own_licence=html.escape(own_licence()),
        jsnes=script,
        version=jsnes.VERSION,
        licence=html.escape(licence),
    )


def installing_assets(rom: Rom, page_url: str) -> dict[str, Asset]:
    """The manifest, service worker and icon that make the page installable. `page_url` is relative to them."""
    manifest = {
        "name": rom.title,
        "start_url": page_url,
        "display": "standalone",
        **dict.fromkeys(("background_color", "theme_color"), "#14100d"),
        "icons": [{"src": "durak-icon.png", "sizes": f"{ICON_SIZE}x{ICON_SIZE}", "type": "image/png"}],
    }
    worker = Template(read_text(HERE / "worker.js")).substitute(page=json.dumps(page_url)[1:-1])
    return {
        "durak.webmanifest": Asset("application/manifest+json", json.dumps(manifest).encode()),
        "durak-worker.js": Asset("text/javascript", worker.encode()),
        "durak-icon.png": Asset("image/png", _icon(rom)),
    }


def served_assets(rom: Rom, address: str | None) -> dict[str, Asset]:
    text = page(rom, Site(is_served=True, address=address, is_installable=True))
    preview = Asset("image/png", _preview(rom))
    return {"": Asset("text/html; charset=utf-8", text.encode()), PREVIEW_NAME: preview, **installing_assets(rom, "./")}


def _icon(rom: Rom) -> bytes:
    face = _picture(rom.about["faces"][ICON_FACE])
    return png_bytes(enlarged(face, ICON_SIZE // face.width))


def _preview(rom: Rom) -> bytes:
    """The title's picture over a row of the players' faces."""
    banner, faces = _picture(rom.about["banner"]), [*map(_picture, rom.about["faces"].values())]
    picture, pitch = Image.new("RGB", (banner.width, banner.height + 40)), banner.width // len(faces)
    picture.paste(banner)
    for index, face in enumerate(faces):
        picture.paste(face, (7 + index * pitch, banner.height + 4))
    return png_bytes(enlarged(picture, 4))


def _picture(data_url: str) -> Image.Image:
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))


def own_licence() -> str:
    return metadata.distribution("durak-nes").read_text("licenses/LICENSE") or ""


def is_page(data: bytes) -> bool:
    return b'<script id="cartridge"' in data

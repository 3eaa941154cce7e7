"""One HTML file that holds the ROM, an emulator and the controls."""

import base64
import html
import json
from pathlib import Path
from string import Template

from durak_nes.files import read_text
from durak_nes.generate.art.colours import RGB
from durak_nes.rom.image import Rom
from durak_nes.web import jsnes

HERE = Path(__file__).parent


def page(rom: Rom) -> str:
    script, licence = jsnes.script_and_licence()
    colours = [int.from_bytes(RGB.get(code, (0, 0, 0)), "little") for code in range(64)]
    return Template(read_text(HERE / "page.html")).substitute(
        style=read_text(HERE / "page.css"),
        player=read_text(HERE / "player.js"),
        cartridge=json.dumps({"rom": base64.b64encode(rom.data).decode(), "colours": colours}),
        jsnes=script,
        version=jsnes.VERSION,
        licence=html.escape(licence),
    )

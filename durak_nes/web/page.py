"""One HTML file that holds the ROM, an emulator and the controls."""

import base64
import html
import json
from pathlib import Path
from string import Template

from durak_nes.files import read_text
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.rom.image import Rom
from durak_nes.saves.battery import SLOTS
from durak_nes.saves.format import LABEL, SAVED_AT, VERSION
from durak_nes.saves.slots import MAGIC, SAVE_BYTES
from durak_nes.web import jsnes

HERE = Path(__file__).parent
SCRIPTS = ("notice.js", "saves.js", "player.js")


def page(rom: Rom) -> str:
    script, licence = jsnes.script_and_licence()
    cartridge = {
        "rom": base64.b64encode(rom.data).decode(),
        "colours": [int.from_bytes(rgb, "little") for rgb in DISPLAYED],
        "magic": MAGIC.decode(),
        "version": VERSION,
        "slots": [{"at": at, "version": slot.version, "checkAt": slot.check_at} for at, slot in SLOTS.items()],
        "savedSpans": [[0, len(LABEL)], [SAVED_AT, SAVE_BYTES]],
    }
    return Template(read_text(HERE / "page.html")).substitute(
        style=read_text(HERE / "page.css"),
        player="\n".join(read_text(HERE / name) for name in SCRIPTS),
        cartridge=json.dumps(cartridge),
        jsnes=script,
        version=jsnes.VERSION,
        licence=html.escape(licence),
    )


def is_page(data: bytes) -> bool:
    return b'<script id="cartridge"' in data

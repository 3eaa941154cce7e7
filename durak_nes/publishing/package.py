"""The zip. It holds no date or other trace of the machine, so the same inputs give the same bytes."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from PIL import Image

from durak_nes.files import read_bytes
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.migration.mods import generate_mod
from durak_nes.generate.text.layering import fitted_language
from durak_nes.harness.tour import Tour
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.pictures import png_bytes
from durak_nes.publishing.manual import PICTURES, manual
from durak_nes.rom.image import Rom
from durak_nes.web import jsnes
from durak_nes.web.page import Site, own_licence, page

ROM_NAME: Final = "durak.nes"
# What itch.io asks for
COVER_SIZE: Final = 630, 500
_EPOCH: Final = 1980, 1, 1, 0, 0, 0
_UNIX, _READABLE = 3, 0o100644 << 16


def package(rom: Rom, inputs: Inputs, mods_licences: Sequence[Path]) -> bytes:
    code = rom.languages[0]
    shots = dict(Tour(rom, code, Journey(inputs[JOURNEY_NAME])).sights())
    present = generate_mod(inputs).inputs
    language, _ = fitted_language(present, code, read_glyphs(SheetReader(present)))
    files = {
        ROM_NAME: rom.data,
        "index.html": page(rom, Site()).encode(),
        "manual.html": manual(rom.title, code, language).encode(),
        "cover.png": png_bytes(_cover(shots["title"], shots["table"])),
        **{f"pictures/{name}.png": png_bytes(shots[name]) for name in PICTURES},
        "licences/durak.txt": own_licence().encode(),
        "licences/jsnes.txt": jsnes.script_and_licence()[1].encode(),
        **{f"licences/mod-{path.name}": read_bytes(path) for path in mods_licences},
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, _EPOCH)
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def is_package(data: bytes) -> bool:
    return data.startswith(b"PK") and data.startswith(ROM_NAME.encode(), 30)


def _cover(title: Image.Image, table: Image.Image) -> Image.Image:
    """The title's picture over the lower part of the table, at twice their size, on the felt."""
    scene = Image.new("RGB", (256, 224))
    scene.paste(title.crop((0, 0, 256, 120)))
    scene.paste(table.crop((0, 96, 256, 200)), (0, 120))
    cover = Image.new("RGB", COVER_SIZE, scene.getpixel((255, 121)))
    scene = scene.resize((512, 448), Image.Resampling.NEAREST)
    cover.paste(scene, ((cover.width - scene.width) // 2, (cover.height - scene.height) // 2))
    return cover

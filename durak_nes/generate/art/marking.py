"""A sheet, enlarged, with a frame round each place at fault."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from durak_nes.errors import Box

SCALE, MARGIN = 4, 8


def marked_sheets(marks: Sequence[tuple[Path, Box]]) -> dict[Path, bytes]:
    return {path: _marked(path, [box for other, box in marks if other == path]) for path, _ in dict(marks).items()}


def _marked(path: Path, boxes: Sequence[Box]) -> bytes:
    with Image.open(path) as opened:
        sheet = opened.convert("RGBA").resize((opened.width * SCALE, opened.height * SCALE), Image.Resampling.NEAREST)
    picture = Image.new("RGB", (sheet.width + 2 * MARGIN, sheet.height + 2 * MARGIN), "grey")
    picture.paste(sheet, (MARGIN, MARGIN), sheet)
    pen = ImageDraw.Draw(picture)
    # Two colours, so that one of them shows on any art
    for reach, colour in ((4, "yellow"), (2, "magenta")):
        for left, top, right, bottom in ([edge * SCALE + MARGIN for edge in box] for box in boxes):
            pen.rectangle((left - reach, top - reach, right + reach - 1, bottom + reach - 1), outline=colour, width=2)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()

"""Reading a picture as people have it: of any format, mode and size, and turned as the camera was."""

import io
import re
import warnings
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from durak_nes.errors import DurakError, brief
from durak_nes.files import MEGABYTE, read_bytes

MOST_BYTES: Final = 64 * MEGABYTE
MOST_PIXELS: Final = 64_000_000
# Enough to find a small face in a group, and few enough to work on quickly
_WORKING_SIDE: Final = 1600
_READING_FAULTS: Final = (OSError, SyntaxError, ValueError, EOFError, IndexError)


class Crop(NamedTuple):
    """Its edges, in percent of the picture's width and height."""

    left: float = 0
    top: float = 0
    right: float = 100
    bottom: float = 100

    @classmethod
    def parse(cls, text: str) -> "Crop":
        edges = re.split(r"[,;\s]+", text.replace("%", "").strip())
        if len(edges) == 4 and all(re.fullmatch(r"[0-9]+(\.[0-9]+)?", edge) for edge in edges):
            crop = cls(*map(float, edges))
            if crop.left < crop.right <= 100 and crop.top < crop.bottom <= 100:
                return crop
        raise DurakError(
            f"the crop can't be {brief(text)}. Give its left, top, right and bottom edges, in percent of the picture. "
            "The upper right quarter is 50,0,100,50."
        )

    def box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """In pixels. It is never empty."""
        left, top = int(self.left * width / 100), int(self.top * height / 100)
        return (
            left,
            top,
            max(round(self.right * width / 100), left + 1),
            max(round(self.bottom * height / 100), top + 1),
        )


def open_picture(path: Path, crop: Crop) -> Image.Image:
    """The cropped picture in RGBA, upright, and no larger than the work needs."""
    data = read_bytes(path, MOST_BYTES)
    too_large = DurakError(f"has over {MOST_PIXELS // 10**6} megapixels. Save a smaller copy.", path)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data))
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is much quicker.
            needed = _WORKING_SIDE * 100 / max(crop.right - crop.left, crop.bottom - crop.top) / max(picture.size)
            picture.draft(None, (max(int(picture.width * needed), 1), max(int(picture.height * needed), 1)))
            picture = ImageOps.exif_transpose(picture)
            picture = _in_eight_bits(picture.crop(crop.box(*picture.size))).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except _READING_FAULTS:
        cause = (
            "is a HEIC or AVIF that Pillow can't read" if data[4:8] == b"ftyp" else "is not a picture, or is damaged"
        )
        raise DurakError(f"{cause}. Export it as a JPEG or a PNG.", path) from None
    picture.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    return picture


def on_ground(picture: Image.Image, colour: tuple[int, int, int]) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, colour), picture).convert("RGB")


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow would clip a deeper grey, and not scale it. Wider than 16 bits, a picture has no agreed white."""
    if not picture.mode.startswith(("I", "F")):
        return picture
    levels = np.nan_to_num(np.asarray(picture, np.float64), posinf=0, neginf=0).clip(0)
    white = 0xFFFF if picture.mode.startswith("I;16") else levels.max() or 1
    return Image.fromarray((levels * (255 / white)).round().astype(np.uint8))

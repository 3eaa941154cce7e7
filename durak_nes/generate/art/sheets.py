"""PNG sheets, as areas of the console's colours."""

import io
import warnings
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from PIL import Image

from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE, read_bytes
from durak_nes.generate.art.colours import CLEAR, Palette, colour_names, likest, matched, share_out, unlikeness

TILE = 8
BLOCK = 16
MOST_BYTES = 16 * MEGABYTE
# Far more than the console can show, and few enough to match quickly.
MOST_COLOURS = 1024

# A tile is its 64 pixels, each the index of a colour in a palette.
Tile = bytes


@dataclass(frozen=True)
class Area:
    """Part of a sheet. Each pixel is a colour's code, or CLEAR."""

    path: Path
    pixels: Image.Image
    left: int = 0
    top: int = 0

    @classmethod
    def load(cls, path: Path, width: int, height: int, clear: int = CLEAR) -> "Area":
        """Transparent pixels take the colour `clear`."""
        rgba = _decode(path, (width, height))
        if rgba.getcolors(MOST_COLOURS) is None:
            raise DurakError(f"{path}: has over {MOST_COLOURS} colours. Draw without smoothing, in a few colours.")
        words = array("I", rgba.tobytes())
        parts = {word: array("I", [word]).tobytes() for word in set(words)}
        opaque = {word: (red, green, blue) for word, (red, green, blue, alpha) in parts.items() if alpha >= 128}
        matches = matched(opaque.values())
        codes = {word: matches[opaque[word]] if word in opaque else clear for word in parts}
        return cls(path, Image.frombytes("L", rgba.size, bytes(map(codes.__getitem__, words))))

    @property
    def colours(self) -> frozenset[int]:
        return frozenset(self.pixels.tobytes())

    def cells(self, width: int, height: int) -> Iterator["Area"]:
        """Row by row."""
        for top in range(0, self.pixels.height, height):
            for left in range(0, self.pixels.width, width):
                yield self.part(left, top, width, height)

    def part(self, left: int, top: int, width: int, height: int) -> "Area":
        return Area(
            self.path, self.pixels.crop((left, top, left + width, top + height)), self.left + left, self.top + top
        )

    def with_patch(self, patch: Image.Image, left: int, top: int) -> "Area":
        pixels = self.pixels.copy()
        pixels.paste(patch, (left, top))
        return replace(self, pixels=pixels)

    def recoloured(self, old: Sequence[int], new: Sequence[int]) -> "Area":
        if list(old) == list(new):
            return self
        return replace(self, pixels=self.pixels.point(list(bytes.maketrans(bytes(old), bytes(new)))))

    def in_likest_palette(self, palettes: Sequence[Palette]) -> "Area":
        colours = sorted(self.colours - {CLEAR})
        choices = [[likest(code, set(palette) - {CLEAR}) for code in colours] for palette in palettes]
        return self.recoloured(colours, min(choices, key=lambda codes: sum(map(unlikeness, colours, codes))))

    def tiles(self, palette: Palette) -> list[Tile]:
        indexes = bytearray(256)
        for index, code in reversed(list(enumerate(palette))):
            indexes[code] = index
        tiles = []
        for cell in self.cells(TILE, TILE):
            if strays := cell.colours - set(palette):
                cell.refuse(f"uses {colour_names(strays)}, but may use only these 4 colours: {colour_names(palette)}.")
            tiles.append(cell.pixels.tobytes().translate(indexes))
        return tiles

    def refuse(self, fault: str) -> NoReturn:
        size = "tile" if self.pixels.size == (TILE, TILE) else "{}x{} area".format(*self.pixels.size)
        raise DurakError(f"{self.path}: the {size} at x={self.left}, y={self.top} {fault}")


def fit_palettes(areas: Sequence[Area], first: Palette) -> tuple[list[Palette], list[int]]:
    """The four palettes, of which the first is given, and the one that each area uses. All share colour 0."""
    backdrop = first[0]
    needs = [area.colours - {backdrop} for area in areas]
    fixed = frozenset(first[1:])
    distinct: list[frozenset[int]] = []
    found: Sequence[frozenset[int]] = [frozenset()] * 3
    for area, need in zip(areas, needs, strict=True):
        if len(need) > 3:
            area.refuse(f"has {len(need)} colours besides {colour_names([backdrop])}. The limit is 3.")
        if not any(need <= met for met in (fixed, *distinct)):
            distinct.append(need)
            if (shared := share_out(distinct, [frozenset()] * 3)) is None:
                area.refuse(
                    f"needs one more palette, for {colour_names(need)}. The limit is 3 besides the table's: "
                    f"{'; '.join(map(colour_names, found))}."
                )
            found = shared
    palettes = [first, *[(backdrop, *sorted(colours), *[backdrop] * (3 - len(colours))) for colours in found]]
    return palettes, [next(index for index in range(4) if need <= set(palettes[index])) for need in needs]


def _decode(path: Path, size: tuple[int, int]) -> Image.Image:
    data = read_bytes(path, MOST_BYTES)
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["PNG"])
        if image.size != size:
            raise DurakError(f"{path}: is {image.width}x{image.height} pixels. It must be {size[0]}x{size[1]}.")
        return (image.point(lambda level: level / 257) if image.mode == "I;16" else image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise DurakError(f"{path}: is far too large. It must be {size[0]}x{size[1]} pixels.") from None
    except (OSError, SyntaxError, ValueError):
        raise DurakError(f"{path}: not a PNG, or damaged. Export it again as a PNG.") from None

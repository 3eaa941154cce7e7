"""PNG sheets, as areas of the console's colours."""

import io
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NoReturn, cast

import numpy as np
from PIL import Image

from durak_nes.commands import quoted
from durak_nes.errors import Box, DurakError
from durak_nes.files import CHR, MEGABYTE, read_bytes
from durak_nes.generate.art.colours import (
    CLEAR,
    Palette,
    Rgb,
    colour_names,
    likest,
    matched,
    share_out,
    unlikeness,
)

TILE = 8
BLOCK = 16
MOST_BYTES = 16 * MEGABYTE
# Far more than the console can show, and few enough to match quickly.
MOST_COLOURS = 1024
# A sheet may be saved enlarged, up to this many times.
MOST_SCALE = 8

# A tile is its 64 pixels, each the index of a colour in a palette.
Tile = bytes
# A function that maps each of a file's colours to one of the console's colour codes
Matcher = Callable[[Iterable[Rgb]], dict[Rgb, int]]


@dataclass(frozen=True)
class Area:
    """Part of a sheet. Each pixel is a colour's code, or CLEAR."""

    path: Path
    pixels: Image.Image
    left: int = 0
    top: int = 0
    # For each code, the colour that the file really has, so that messages can quote it
    drawn: Mapping[int, Rgb] = field(default_factory=dict)
    # What messages call it, if it has a name
    what: str = ""

    @classmethod
    def load(cls, path: Path, width: int, height: int, clear: int = CLEAR, match: Matcher = matched) -> "Area":
        """Transparent pixels take the colour `clear`."""
        pixels, drawn = _matched(read_bytes(path, MOST_BYTES), path, (width, height), match)
        return cls(path, pixels, drawn=drawn).recoloured([CLEAR], [clear])

    @cached_property
    def colours(self) -> frozenset[int]:
        return frozenset(self.pixels.tobytes())

    @property
    def box(self) -> Box:
        return self.left, self.top, self.left + self.pixels.width, self.top + self.pixels.height

    def names(self, codes: Iterable[int]) -> str:
        return colour_names(codes, self.drawn)

    def cells(self, width: int, height: int) -> Iterator["Area"]:
        """Cuts the area into cells of this size, row by row."""
        for top in range(0, self.pixels.height, height):
            for left in range(0, self.pixels.width, width):
                yield self.part(left, top, width, height)

    def part(self, left: int, top: int, width: int, height: int) -> "Area":
        pixels = self.pixels.crop((left, top, left + width, top + height))
        return Area(self.path, pixels, self.left + left, self.top + top, self.drawn)

    def with_patch(self, patch: Image.Image, left: int, top: int) -> "Area":
        pixels = self.pixels.copy()
        pixels.paste(patch, (left, top))
        return replace(self, pixels=pixels)

    def recoloured(self, old: Sequence[int], new: Sequence[int]) -> "Area":
        if list(old) == list(new):
            return self
        table = bytes.maketrans(bytes(old), bytes(new))
        pixels = Image.frombytes("L", self.pixels.size, self.pixels.tobytes().translate(table))
        return replace(self, pixels=pixels, drawn={table[code]: rgb for code, rgb in self.drawn.items()})

    def in_likest_palette(self, palettes: Sequence[Palette]) -> "Area":
        colours = sorted(self.colours - {CLEAR})
        usable = filter(None, (set(palette) - {CLEAR} for palette in palettes))
        choices = [[likest(code, palette) for code in colours] for palette in usable]
        return self.recoloured(colours, min(choices, key=lambda codes: sum(map(unlikeness, colours, codes))))

    def touches(self, one: int, other: int) -> bool:
        """Whether the two colours are anywhere side by side."""
        rows = (image.tobytes() for image in (self.pixels, self.pixels.transpose(Image.Transpose.TRANSPOSE)))
        return any(bytes([one, other]) in row or bytes([other, one]) in row for row in rows)

    def tiles(self, palette: Palette) -> list[Tile]:
        if not self.colours <= set(palette):
            first, *more = (cell for cell in self.cells(TILE, TILE) if cell.colours - set(palette))
            strays, allowed = self.names(first.colours - set(palette)), self.names(palette)
            first.refuse(f"uses {strays}, but may use only these 4 colours: {allowed}.", more)
        return self.indexed_tiles(palette)

    def indexed_tiles(self, palette: Palette) -> list[Tile]:
        """Like `tiles`, but with no check: a colour that the palette lacks keeps its code in place of an index."""
        width, height = self.pixels.size
        data = self.pixels.tobytes().translate(bytes.maketrans(bytes(palette[::-1]), bytes(range(len(palette)))[::-1]))
        # A tile's row of eight pixels is one 64-bit word, so a whole tile is one strided slice of the words.
        words, step = memoryview(data).cast("Q"), width // TILE
        return [
            words[start : start + width : step].tobytes()
            for top in range(0, height * step, width)
            for start in range(top, top + step)
        ]

    def refuse(self, fault: str, more: Sequence["Area"] = ()) -> NoReturn:
        """Raises an error about this area. `more` lists other areas that have the same kind of fault."""
        size = "tile" if self.pixels.size == (TILE, TILE) else "{}x{} area".format(*self.pixels.size)
        place = f"{self.what or f'the {size}'} at x={self.left}, y={self.top}"
        others = f" The same goes for {len(more)} more." if more else ""
        raise DurakError(f"{place} {fault}{others}", self.path, [(area.path, area.box) for area in (self, *more)])


def fit_palettes(areas: Sequence[Area], first: Palette) -> tuple[list[Palette], list[int]]:
    """Chooses three palettes to go with `first`. Gives all four, and the index of each area's. All share colour 0."""
    backdrop = first[0]
    needs = [area.colours - {backdrop} for area in areas]
    if crowded := [area for area, need in zip(areas, needs, strict=True) if len(need) > 3]:
        area, *more = crowded
        need = area.colours - {backdrop}
        area.refuse(
            f"has {len(need)} colours besides {area.names([backdrop])}: {area.names(need)}. The limit is 3.", more
        )
    found = _shared_out(needs, first)
    if found is None:
        _blame(areas, needs, first)
    # Shared colours come first, so that more tiles are equal across palettes.
    orders = [sorted(colours, key=lambda code: (sum(code not in other for other in found), code)) for colours in found]
    palettes = [first, *[(backdrop, *colours, *[backdrop] * (3 - len(colours))) for colours in orders]]
    choices = {need: next(index for index in range(4) if need <= set(palettes[index])) for need in set(needs)}
    return palettes, [choices[need] for need in needs]


def tiles_of(area: Area, palettes: Sequence[Palette], choices: Sequence[int]) -> list[Tile]:
    """Cuts an area into tiles. `choices` has each 16x16 block's palette, which must hold all that block's colours."""
    versions = {choice: area.indexed_tiles(palettes[choice]) for choice in set(choices)}
    columns = area.pixels.width // TILE
    return [
        versions[choices[at // columns // 2 * columns // 2 + at % columns // 2]][at]
        for at in range(columns * area.pixels.height // TILE)
    ]


def picture_tiles(area: Area, first: Palette) -> list[Tile]:
    """The tiles of a picture that has palettes of its own."""
    return tiles_of(area, *fit_palettes(list(area.cells(BLOCK, BLOCK)), first))


def _shared_out(needs: Iterable[frozenset[int]], first: Palette) -> Sequence[frozenset[int]] | None:
    distinct: list[frozenset[int]] = []
    for need in dict.fromkeys(needs):
        if not any(need <= met for met in (frozenset(first[1:]), *distinct)):
            distinct.append(need)
    return share_out(distinct, [frozenset()] * 3)


def _blame(areas: Sequence[Area], needs: Sequence[frozenset[int]], first: Palette) -> NoReturn:
    """Raises an error about the areas that need one palette too many.

    Areas with colours that the stock sheet lacks are fitted last, so that the error points at what the mod changed.
    """

    def is_new(area: Area) -> bool:
        own = CHR / area.path.name.lower()
        return not own.exists() or not area.colours <= _colours_at(own, area.box) | set(first)

    kept: list[frozenset[int]] = []
    refused = []
    for area, need in sorted(zip(areas, needs, strict=True), key=lambda pair: is_new(pair[0])):
        if need in kept or _shared_out([*kept, need], first):
            kept.append(need)
        else:
            refused.append((area, need))
    (area, need), *more = refused
    palettes = "; ".join(map(area.names, _shared_out(kept, first) or ()))
    area.refuse(
        f"needs one more palette, for {area.names(need)}. The limit is 3 besides the table's, and the rest takes "
        f"them all. Keep to one of these: {palettes}.",
        [other for other, _ in more],
    )


def _colours_at(path: Path, box: Box) -> set[int]:
    with Image.open(path) as image:
        return set(Area.load(path, *image.size).pixels.crop(box).tobytes())


@lru_cache(128)
def _matched(data: bytes, path: Path, size: tuple[int, int], match: Matcher) -> tuple[Image.Image, dict[int, Rgb]]:
    rgba = _decode(data, path, size)
    if (counts := rgba.getcolors(MOST_COLOURS)) is None:
        raise DurakError(
            f"has over {MOST_COLOURS} colours. Draw without smoothing, in a few colours.{_converting(path)}", path
        )
    # The commonest colour comes last, so it is the one that messages quote when several colours share a code.
    colours = [cast(tuple[int, int, int, int], colour) for _, colour in sorted(counts)]
    opaque = {colour: colour[:3] for colour in colours if colour[3] >= 128}
    matches = match(opaque.values())
    words = np.frombuffer(bytes(part for colour in colours for part in colour), np.uint32)
    codes = np.array([matches[opaque[colour]] if colour in opaque else CLEAR for colour in colours], np.uint8)
    order = words.argsort()
    pixels = codes[order][words[order].searchsorted(np.frombuffer(rgba.tobytes(), np.uint32))]
    return Image.frombytes("L", size, pixels.tobytes()), {matches[rgb]: rgb for rgb in opaque.values()}


def _decode(data: bytes, path: Path, size: tuple[int, int]) -> Image.Image:
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["PNG", "BMP"])
        scale = image.width // size[0]
        if 0 < scale <= MOST_SCALE and image.size == (scale * size[0], scale * size[1]):
            rgba = (image.point(lambda level: level / 257) if image.mode == "I;16" else image).convert("RGBA")
            small = rgba.resize(size, Image.Resampling.NEAREST)
            if scale == 1 or small.resize(rgba.size, Image.Resampling.NEAREST).tobytes() == rgba.tobytes():
                return small
        raise DurakError(
            f"is {image.width}x{image.height} pixels. It must be {size[0]}x{size[1]}.{_converting(path)}", path
        )
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise DurakError(f"is far too large. It must be {size[0]}x{size[1]} pixels.", path) from None
    except (OSError, SyntaxError, ValueError):
        raise DurakError(f"not a PNG, or damaged. Export it again as a PNG.{_converting(path)}", path) from None


def _converting(path: Path) -> str:
    """Advice for a sheet that `mod picture` can make."""
    if not (name := path.stem.lower()).startswith(("portrait-", "ending-", "title-", "station-")):
        return ""
    folder = [] if path.parent.parent == Path("mod") else ["--mod", path.parent.parent]
    return f" Or let this convert it: {quoted('durak-nes', 'mod', 'picture', name, path, *folder)}"

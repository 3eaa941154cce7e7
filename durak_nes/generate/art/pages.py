"""Pages of 256 tiles, and the 1 KB CHR banks that hold them. Equal tiles and equal banks are stored once."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from durak_nes.errors import DurakError, FullError, Place
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.layout import CHR_BYTES

BLANK: Tile = bytes(64)
PAGE_TILES = 256
BANK_TILES = 64
TILE_BYTES = 16
_PLANES = bytes.maketrans(b"\0\1\2\3", b"0101"), bytes.maketrans(b"\0\1\2\3", b"0011")


class Page:
    def __init__(self, tiles: Mapping[int, Tile], free: Iterable[int]) -> None:
        self.tiles = dict(tiles)
        self._numbers = {tile: number for number, tile in reversed(self.tiles.items())}
        self._free = [number for number in free if number not in tiles]

    def has_room(self, tiles: Iterable[Tile]) -> bool:
        return self.shortfall(tiles) <= 0

    def shortfall(self, tiles: Iterable[Tile]) -> int:
        return len(set(tiles) - self._numbers.keys()) - len(self._free)

    def add(self, tiles: Sequence[Tile], place: Place | Path) -> bytes:
        """Adds the tiles that the page doesn't have yet, and gives every tile's number."""
        new = [tile for tile in dict.fromkeys(tiles) if tile not in self._numbers]
        if len(new) > len(self._free):
            raise DurakError(
                f"has {len(new)} different 8x8 tiles. The limit is {len(self._free)}: make some tiles equal.", place
            )
        for tile in new:
            self._numbers[tile] = number = self._free.pop(0)
            self.tiles[number] = tile
        return bytes(self._numbers[tile] for tile in tiles)


class Chr:
    def __init__(self) -> None:
        self._banks: list[bytes] = []
        self._sprite_rows: dict[tuple[bytes, ...], int] = {}

    def __bytes__(self) -> bytes:
        return b"".join(self._banks)

    def add_sprites(self, pages: Iterable[Mapping[int, Tile]], half: int) -> int:
        """Stores one half of each page in consecutive banks, and gives the first bank's number.

        A 2 KB register needs an even bank number, so add all sprites before any background.
        """
        banks = tuple(bank for tiles in pages for bank in _banks(tiles)[2 * half : 2 * half + 2])
        if banks not in self._sprite_rows:
            self._sprite_rows[banks] = len(self._banks)
            self._banks += banks
        return self._sprite_rows[banks]

    def add_background(self, tiles: Mapping[int, Tile]) -> list[int]:
        banks = _banks(tiles)
        self._banks += [bank for bank in dict.fromkeys(banks) if bank not in self._banks]
        return [self._banks.index(bank) for bank in banks]

    @property
    def free_bytes(self) -> int:
        return CHR_BYTES - len(self._banks) * BANK_TILES * TILE_BYTES

    def check_room(self) -> None:
        if (over := -self.free_bytes) > 0:
            raise FullError(
                f"the tiles' ROM is full: {over} bytes over. "
                "Make some pictures simpler, or name fewer languages in mod.txt."
            )


def recoloured(tile: Tile, *indexes: int) -> Tile:
    return tile.translate(bytes.maketrans(b"\0\1\2\3", bytes(indexes)))


@cache
def _encoded(tile: Tile) -> bytes:
    return b"".join(int(tile.translate(plane), 2).to_bytes(8) for plane in _PLANES)


def _banks(tiles: Mapping[int, Tile]) -> list[bytes]:
    encoded = [_encoded(tiles.get(number, BLANK)) for number in range(PAGE_TILES)]
    return [b"".join(encoded[start : start + BANK_TILES]) for start in range(0, PAGE_TILES, BANK_TILES)]

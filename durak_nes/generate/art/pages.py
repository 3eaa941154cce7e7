"""Pages of 256 tiles, and the 1 KB CHR banks that hold them. Equal tiles and equal banks are stored once."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from durak_nes.errors import DurakError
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
        return len(set(tiles) - self._numbers.keys()) <= len(self._free)

    def add(self, tiles: Sequence[Tile], place: object) -> bytes:
        """The tiles' numbers in this page."""
        new = [tile for tile in dict.fromkeys(tiles) if tile not in self._numbers]
        if len(new) > len(self._free):
            raise DurakError(
                f"{place}: has {len(new)} different 8x8 tiles. The limit is {len(self._free)}: make some tiles equal."
            )
        for tile in new:
            self._numbers[tile] = number = self._free.pop(0)
            self.tiles[number] = tile
        return bytes(self._numbers[tile] for tile in tiles)


class Chr:
    def __init__(self) -> None:
        self._banks: list[bytes] = []

    def __bytes__(self) -> bytes:
        return b"".join(self._banks)

    def add_sprites(self, tiles: Mapping[int, Tile], half: int) -> int:
        """Half a page, in two banks in a row, as a 2 KB register needs them. Add these before any background."""
        self._banks += _banks(tiles)[2 * half : 2 * half + 2]
        return len(self._banks) - 2

    def add_background(self, tiles: Mapping[int, Tile]) -> list[int]:
        banks = _banks(tiles)
        self._banks += [bank for bank in dict.fromkeys(banks) if bank not in self._banks]
        if len(self._banks) * BANK_TILES * TILE_BYTES > CHR_BYTES:
            raise DurakError(f"the art takes over {CHR_BYTES // 1024} KB of tiles. Make some pictures simpler.")
        return [self._banks.index(bank) for bank in banks]


def recoloured(tile: Tile, *indexes: int) -> Tile:
    return tile.translate(bytes.maketrans(b"\0\1\2\3", bytes(indexes)))


@cache
def _encoded(tile: Tile) -> bytes:
    return b"".join(int(tile.translate(plane), 2).to_bytes(8) for plane in _PLANES)


def _banks(tiles: Mapping[int, Tile]) -> list[bytes]:
    encoded = [_encoded(tiles.get(number, BLANK)) for number in range(PAGE_TILES)]
    return [b"".join(encoded[start : start + BANK_TILES]) for start in range(0, PAGE_TILES, BANK_TILES)]

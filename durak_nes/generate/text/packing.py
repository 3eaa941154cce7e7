"""Byte-pair encoding for text. Each byte value that no glyph uses stands for two others, which may be pairs too."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from durak_nes.generate.art.font import FONT_TILES, RARE
from durak_nes.generate.text.forms import FORM_CODES

PAIRS = range(FONT_TILES, min(FORM_CODES.values()))
CONTROL_CODES = frozenset([*FORM_CODES.values(), *range(RARE.stop, 256)])
# Each round can nest the pairs one level deeper, and each level takes more of the 6502's stack to unpack.
_ROUNDS = 6
_END = b"\xff"


class Words(bytes):
    """Glyphs and control codes, which are packed. The plain `bytes` of an item are stored as they are."""


Item = Sequence[bytes]


class Packer:
    def __init__(self, items: Iterable[Item]) -> None:
        self.pairs: list[bytes] = []
        texts = [*dict.fromkeys(part for item in items for part in item if isinstance(part, Words))]
        joined = b"".join(texts)
        for left in range(_ROUNDS, 0, -1):
            for pair in _commonest(joined, (len(PAIRS) - len(self.pairs)) // left):
                joined = joined.replace(pair, bytes([PAIRS[len(self.pairs)]]))
                self.pairs.append(pair)
        # Each text has exactly one end code, and no pair contains it, so the packed texts can be split apart there.
        self._packed = dict(zip(texts, [text + _END for text in joined.split(_END)], strict=False))

    @property
    def table(self) -> bytes:
        return b"".join(self.pairs).ljust(2 * len(PAIRS), b"\0")

    def pack(self, item: Item) -> bytes:
        return b"".join(self._packed[part] if isinstance(part, Words) else part for part in item)


@lru_cache(8 * _ROUNDS)
def _commonest(text: bytes, count: int) -> Sequence[bytes]:
    """Up to `count` of the commonest pairs in the text, chosen so that no two of them can overlap."""
    counts = Counter(array("H", text[: len(text) & ~1]) + array("H", text[1:][: len(text) - 1 & ~1]))
    chosen: list[bytes] = []
    for word, _ in counts.most_common():
        pair = array("H", [word]).tobytes()
        if (
            len(chosen) < count
            and CONTROL_CODES.isdisjoint(pair)
            and all(a != pair[1] and b != pair[0] for a, b in chosen)
        ):
            chosen.append(pair)
    return chosen

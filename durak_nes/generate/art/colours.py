"""The console's colours, and the sharing out of its four palettes."""

from collections.abc import Iterable, Sequence
from functools import cache

BLACK = 0x0F
CLEAR = 0xFF
Rgb = tuple[int, int, int]
Palette = tuple[int, ...]

# As a composite 2C02 shows them. $0D upsets televisions, and the other codes left out repeat black or white.
_ROWS = {
    0x00: "626262 002E98 0C11C2 3B00C2 650098 7D004E 7D0000 651900 3B3600 0C4F00 005B00 005900 00494E",
    0x0F: "000000",
    0x10: "ABABAB 0064F4 353CFF 761BFF AE0AF4 CF0C8F CF231C AE4700 766F00 359000 00A100 009E1C 00888F",
    0x21: "4AB5FF 858CFF C86AFF FF58FF FF5BE2 FF726A FF9702 C8C100 85E300 4AF502 29F26A 29DBE2",
    0x30: "FFFFFF B6E1FF CED1FF E9C3FF FFBCFF FFBDF4 FFC6C3 FFD59A E9E681 CEF481 B6FB9A A9FAC3 A9F0F4",
}
RGB: dict[int, Rgb] = {
    code: (int(text[:2], 16), int(text[2:4], 16), int(text[4:], 16))
    for first, row in _ROWS.items()
    for code, text in enumerate(row.split(), first)
}


@cache
def nearest(rgb: Rgb) -> int:
    return min(RGB, key=lambda code: sum((ours - theirs) ** 2 for ours, theirs in zip(RGB[code], rgb, strict=True)))


def colour_names(codes: Iterable[int]) -> str:
    return ", ".join("transparent" if code == CLEAR else "#" + bytes(RGB[code]).hex() for code in sorted(codes))


def share_out(needs: Sequence[frozenset[int]], palettes: Sequence[frozenset[int]]) -> Sequence[frozenset[int]] | None:
    """Add colours to the palettes, up to three each, until every need lies within one. None if that can't be done."""
    unmet = [need for need in needs if not any(need <= palette for palette in palettes)]
    if not unmet:
        return palettes
    need = max(unmet, key=len)
    for index, palette in enumerate(palettes):
        if len(palette | need) <= 3 and palette not in palettes[:index]:
            found = share_out(unmet, [*palettes[:index], palette | need, *palettes[index + 1 :]])
            if found is not None:
                return found
    return None

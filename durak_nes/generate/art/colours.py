"""The console's colours: matching a file's colours to them, and dividing them among the four palettes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import dist, hypot
from operator import mul

BLACK = 0x0F
CLEAR = 0xFF
Rgb = tuple[int, int, int]
Palette = tuple[int, ...]

# The colours as an NTSC console's PPU (the 2C02) shows them, each row under its first code. $0D is left out because it
# upsets televisions. The other missing codes are more blacks, a second white and two greys.
_ROWS = {
    0x00: "626262 002E98 0C11C2 3B00C2 650098 7D004E 7D0000 651900 3B3600 0C4F00 005B00 005900 00494E",
    0x0F: "000000",
    0x10: "ABABAB 0064F4 353CFF 761BFF AE0AF4 CF0C8F CF231C AE4700 766F00 359000 00A100 009E1C 00888F",
    0x21: "4AB5FF 858CFF C86AFF FF58FF FF5BE2 FF726A FF9702 C8C100 85E300 4AF502 29F26A 29DBE2",
    0x30: "FFFFFF B6E1FF CED1FF E9C3FF FFBCFF FFBDF4 FFC6C3 FFD59A E9E681 CEF481 B6FB9A A9FAC3 A9F0F4",
}


def _coded(rows: Mapping[int, str]) -> dict[int, Rgb]:
    return {
        code: (int(text[:2], 16), int(text[2:4], 16), int(text[4:], 16))
        for first, row in rows.items()
        for code, text in enumerate(row.split(), first)
    }


RGB = _coded(_ROWS)
# All 64 codes, for showing a frame: a fade passes through codes that no sheet holds.
DISPLAYED = [({0x20: RGB[0x30], 0x2D: (78, 78, 78), 0x3D: (184, 184, 184)} | RGB).get(n, (0, 0, 0)) for n in range(64)]
# Björn Ottosson's Oklab, in which equal distances look about equally different
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
# Two colours closer than this are treated as one colour that was saved with slightly different values.
ALIKE = 0.09


# The "NES" palette of Aseprite and many other editors. A pixel in exactly one of these colours gets that colour's code,
# even if another code looks closer.
_PAINTERS_ROWS = {
    0x00: "7C7C7C 0000FC 0000BC 4428BC 940084 A80020 A81000 881400 503000 007800 006800 005800 004058",
    0x10: "BCBCBC 0078F8 0058F8 6844FC D800CC E40058 F83800 E45C10 AC7C00 00B800 00A800 00A844 008888",
    0x21: "3CBCFC 6888FC 9878F8 F878F8 F85898 F87858 FCA044 F8B800 B8F818 58D854 58F898 00E8D8",
    0x30: "FCFCFC A4E4FC B8B8F8 D8B8F8 F8B8F8 F8A4C0 F0D0B0 FCE0A8 F8D878 D8F878 B8F8B8 B8F8D8 00FCFC",
}
_MEANT = {rgb: code for rows in (_PAINTERS_ROWS, _ROWS) for code, rgb in _coded(rows).items()}


@cache
def nearest(rgb: Rgb) -> int:
    return _MEANT[rgb] if rgb in _MEANT else min(RGB, key=lambda code: _unlikeness(rgb, RGB[code]))


def matched(colours: Iterable[Rgb]) -> dict[Rgb, int]:
    """Each colour's nearest code; but colours that look different get different codes, so that no shape vanishes."""
    codes = {rgb: nearest(rgb) for rgb in colours}
    owners: dict[int, Rgb] = {}
    crowded_out = []
    for rgb in sorted(codes, key=lambda rgb: (rgb not in _MEANT, _unlikeness(rgb, RGB[codes[rgb]]), rgb)):
        if _unlikeness(rgb, owners.setdefault(codes[rgb], rgb)) > ALIKE:
            crowded_out.append(rgb)
    # A code's owner is the colour that claimed it first. If the owner is itself a poor match, it is matched again too.
    # Otherwise a dull blue could keep grey while the green beside it moved to a real green.
    for code in {codes[rgb] for rgb in crowded_out}:
        if _unlikeness(owners[code], RGB[code]) > ALIKE:
            owner = owners.pop(code)
            crowded_out += [rgb for rgb in codes if codes[rgb] == code and _unlikeness(rgb, owner) <= ALIKE]
    for rgb in sorted(crowded_out):
        open_codes = [code for code in RGB if code not in owners or _unlikeness(rgb, owners[code]) <= ALIKE]
        codes[rgb] = min(open_codes or RGB, key=lambda code: _unlikeness(rgb, RGB[code]))
        owners.setdefault(codes[rgb], rgb)
    return codes


def likest(code: int, choices: Iterable[int]) -> int:
    return min(choices, key=lambda choice: unlikeness(code, choice))


def unlikeness(first: int | Rgb, second: int) -> float:
    return _unlikeness(RGB[first] if isinstance(first, int) else first, RGB[second])


def _unlikeness(first: Rgb, second: Rgb) -> float:
    return dist(_appearance(first), _appearance(second))


@cache
def _appearance(rgb: Rgb) -> tuple[float, float, float]:
    """The colour's position in Oklab. Weak tints are boosted, since the console's colours are all strong or grey."""
    # The 0.02 stands for a room's light on the screen, which makes the darkest greys hard to tell apart.
    linear = [(part / 255) ** 2.2 + 0.02 for part in rgb]
    cones = [sum(map(mul, row, linear)) ** (1 / 3) for row in _TO_CONES]
    light, red, yellow = (sum(map(mul, row, cones)) for row in _TO_OKLAB)
    boost = 0.25 / (hypot(red, yellow) + 0.08)
    return light, red * boost, yellow * boost


def colour_names(codes: Iterable[int], drawn: Mapping[int, Rgb] = RGB) -> str:
    """Lists colours for a message. A code that is in `drawn` is shown as the colour that the user's file has."""
    names = (
        "transparent" if code == CLEAR else "#" + bytes(drawn.get(code) or RGB[code]).hex() for code in sorted(codes)
    )
    return ", ".join(names)


def gimp_palette() -> str:
    """The console's colours as a .gpl palette file, which Aseprite, GIMP and Krita can read."""
    lines = [f"{red:3} {green:3} {blue:3}\t${code:02X}" for code, (red, green, blue) in RGB.items()]
    return "\n".join(["GIMP Palette", "Name: Durak NES", "Columns: 13", "#", *lines, ""])


def share_out(needs: Sequence[frozenset[int]], palettes: Sequence[frozenset[int]]) -> Sequence[frozenset[int]] | None:
    """Adds colours to the palettes, up to three each, until each set in `needs` fits in one. Gives None if it can't."""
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

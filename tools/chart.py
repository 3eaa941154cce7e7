"""The chart of the levels' durak rates, drawn from the tables of docs/figures.md."""

import re
from xml.etree.ElementTree import Element

from durak_nes.markup import as_svg, element

RATE = r"([\d.]+)% \(([\d.]+)% to ([\d.]+)%\)"
LABELS, PANEL, ROW, TOP = 200, 290, 28, 52
PIXELS_A_POINT = 4.6
COLOURS = {"master": "#1b7a3a", "hard": "#cf231c", "normal": "#0064f4"}


def chart(page: str) -> str:
    rows = sorted(re.findall(rf"^\| (master|hard|normal) \| ([\w .]+) \| {RATE} \| {RATE} \|", page, re.MULTILINE))
    width, bottom = LABELS + 2 * PANEL, TOP + ROW * len(rows)
    parts = [element("text", "Share of decided games lost, with 95% intervals. Shorter is stronger.", x=8, y=20)]
    for index, (player, rival, *numbers) in enumerate(rows):
        y = TOP + index * ROW + 13
        parts.append(element("text", f"{player} against {rival}", x=8, y=y + 4))
        for panel in range(2):
            rate, low, high = map(float, numbers[3 * panel : 3 * panel + 3])
            parts += [
                _bar(panel, y, 0, rate, COLOURS[player], 18),
                _bar(panel, y, low, high, "#000", 2),
                element("text", str(rate), x=_x(panel, 0) + 4, y=y + 4, fill="#fff", font_size=11),
            ]
    for panel, seats in enumerate((2, 3)):
        par = _x(panel, 100 / seats)
        parts += [
            element("text", f"{seats} seats", x=_x(panel, 0), y=TOP - 6),
            element("line", x1=par, y1=TOP, x2=par, y2=bottom, stroke="#666", stroke_dasharray=3),
            element("text", "par", x=par - 10, y=TOP - 6),
        ]
    return as_svg(width, bottom + 8, *parts)


def _bar(panel: int, y: int, start: float, end: float, colour: str, thickness: int) -> Element:
    return element("line", x1=_x(panel, start), y1=y, x2=_x(panel, end), y2=y, stroke=colour, stroke_width=thickness)


def _x(panel: int, points: float) -> int:
    return round(LABELS + panel * PANEL + points * PIXELS_A_POINT)

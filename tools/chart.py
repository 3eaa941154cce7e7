"""The chart of the levels' durak rates, drawn from the tables of docs/figures.md."""

import re

RATE = r"([\d.]+)% \(([\d.]+)% to ([\d.]+)%\)"
LABELS, PANEL, ROW, TOP = 200, 290, 28, 52
PIXELS_A_POINT = 4.6
COLOURS = {"master": "#1b7a3a", "hard": "#cf231c", "normal": "#0064f4"}


def chart(page: str) -> str:
    rows = sorted(re.findall(rf"^\| (master|hard|normal) \| ([\w .]+) \| {RATE} \| {RATE} \|", page, re.MULTILINE))
    width, bottom = LABELS + 2 * PANEL, TOP + ROW * len(rows)
    parts = [_text(8, 20, "Share of decided games lost, with 95% intervals. Shorter is stronger.")]
    for index, (player, rival, *numbers) in enumerate(rows):
        top = TOP + index * ROW
        parts.append(_text(8, top + 17, f"{player} against {rival}"))
        for panel in range(2):
            rate, low, high = map(float, numbers[3 * panel : 3 * panel + 3])
            parts += [
                _line(
                    _x(panel, 0), top + 13, _x(panel, rate), top + 13, f'stroke="{COLOURS[player]}" stroke-width="18"'
                ),
                _line(_x(panel, low), top + 13, _x(panel, high), top + 13, 'stroke="#000" stroke-width="2"'),
                f'<text x="{_x(panel, 0) + 4}" y="{top + 17}" fill="#fff" font-size="11">{rate}</text>',
            ]
    for panel, seats in enumerate((2, 3)):
        par = _x(panel, 100 / seats)
        parts.append(_text(_x(panel, 0), TOP - 6, f"{seats} seats"))
        parts += [_line(par, TOP, par, bottom, 'stroke="#666" stroke-dasharray="3"'), _text(par - 10, TOP - 6, "par")]
    size = f'width="{width}" height="{bottom + 8}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"])


def _x(panel: int, points: float) -> int:
    return round(LABELS + panel * PANEL + points * PIXELS_A_POINT)


def _text(x: int, y: int, words: str) -> str:
    return f'<text x="{x}" y="{y}">{words}</text>'


def _line(x1: int, y1: int, x2: int, y2: int, style: str) -> str:
    return f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>'

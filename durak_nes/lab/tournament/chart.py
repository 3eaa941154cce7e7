"""A chart of ratings and their intervals."""

from collections.abc import Sequence
from math import ceil, floor

from durak_nes.lab.statistics import Estimate
from durak_nes.markup import as_svg, element

PLOT, ROW, TOP, LETTER = 520, 30, 56, 7.5
MOST_TICKS = 8


def chart(title: str, rows: Sequence[tuple[str, Estimate]]) -> str:
    low, high = min(rating.low for _, rating in rows), max(rating.high for _, rating in rows)
    step = next(size for size in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10**6) if size * MOST_TICKS > high - low)
    first, last = floor(low / step), ceil(high / step)
    left, bottom = round(36 + LETTER * max(len(name) for name, _ in rows)), TOP + ROW * len(rows)

    def x(rating: float) -> float:
        return round(left + PLOT * (rating / step - first) / (last - first), 1)

    shapes = [element("text", title, x=12, y=24, font_weight="bold")]
    for tick in range(first * step, last * step + 1, step):
        shapes.append(element("line", x1=x(tick), x2=x(tick), y1=TOP - 12, y2=bottom, stroke="#ddd"))
        shapes.append(element("text", str(tick), x=x(tick), y=bottom + 18, text_anchor="middle", fill="#555"))
    for index, (name, rating) in enumerate(rows):
        y = TOP + ROW * index + ROW // 2
        shapes += [
            element("text", name, x=12, y=y + 4),
            element("line", x1=x(rating.low), x2=x(rating.high), y1=y, y2=y, stroke="#0a6e6e", stroke_width=3),
            element("circle", cx=x(rating.value), cy=y, r=4, fill="#0a6e6e"),
            element("text", f"{rating.value:.0f}", x=x(rating.value), y=y - 8, text_anchor="middle", font_size=11),
        ]
    return as_svg(left + PLOT + 32, bottom + 32, *shapes)

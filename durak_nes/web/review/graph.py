"""The graph of each coached seat's chance of escaping, move by move."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from durak_nes.game.cards import Seat
from durak_nes.markup import element

WIDTH, HEIGHT, LEFT, MARGIN = 440, 170, 38, 9
SEAT_COLOURS = ("#0a6e6e", "#b35c00", "#5b4bc4", "#2b7a0b", "#b0308a", "#555555")
# A move's number counted from 0, the chance after it, and whether it was costly
Point = tuple[int, float, bool]


def graph(moves: int, courses: Mapping[Seat, Sequence[Point]]) -> Element:
    step = (WIDTH - LEFT - MARGIN) / max(moves, 1)

    def x(number: float) -> float:
        return round(LEFT + step * number, 1)

    def y(chance: float) -> float:
        return round(MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance), 1)

    shapes = []
    for chance in (0, 0.25, 0.5, 0.75, 1):
        shapes.append(element("line", x1=LEFT, x2=x(moves), y1=y(chance), y2=y(chance), class_="rule"))
        shapes.append(element("text", f"{chance:.0%}", x=LEFT - 5, y=y(chance) + 4, text_anchor="end"))
    for seat, course in courses.items():
        points = " ".join(f"{x(number)},{y(chance)}" for number, chance, _ in course)
        shapes.append(element("polyline", points=points, stroke=SEAT_COLOURS[seat]))
    # A strip for each move takes the clicks, and shows which move is on the table.
    for number in range(moves + 1):
        strip = element("rect", x=x(number - 0.5), width=round(step, 2), y=0, height=HEIGHT)
        shapes.append(element("a", strip, href=f"#{number + 1}", tabindex=-1))
    for number, chance, is_costly in (point for course in courses.values() for point in course):
        if is_costly:
            shapes.append(
                element("a", element("circle", cx=x(number), cy=y(chance), r=5), href=f"#{number + 1}", tabindex=-1)
            )
    label = "The chance of escaping the durak after each move"
    return element("svg", *shapes, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)

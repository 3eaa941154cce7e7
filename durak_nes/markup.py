"""HTML and SVG as trees of elements, so that any text in them stays text."""

from xml.etree.ElementTree import Element, tostring


def element(tag: str, *children: Element | str, **attributes: object) -> Element:
    """In an attribute's name, an underscore stands for a hyphen, and one at the end is dropped. None is left out."""
    given = {name.rstrip("_").replace("_", "-"): str(value) for name, value in attributes.items() if value is not None}
    made = Element(tag, given)
    for child in children:
        if not isinstance(child, str):
            made.append(child)
        elif len(made):
            made[-1].tail = (made[-1].tail or "") + child
        else:
            made.text = (made.text or "") + child
    return made


def as_html(tree: Element) -> str:
    return tostring(tree, "unicode", "html")


def as_svg(width: float, height: float, *shapes: Element) -> str:
    paper = element("rect", width=width, height=height, fill="#fff")
    looks = {"font_family": "sans-serif", "font_size": 13, "width": width, "height": height}
    return tostring(element("svg", paper, *shapes, xmlns="http://www.w3.org/2000/svg", **looks), "unicode") + "\n"


def printable(name: str, most: int = 40) -> str:
    """A name from a user's file or command, cut short, and without the characters that control a terminal."""
    shown = "".join(filter(str.isprintable, name))
    return shown if len(shown) <= most else f"{shown[: most // 3]}...{shown[most // 3 + 3 - most :]}"

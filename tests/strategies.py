"""Input for the property tests of our parsers."""

from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.sampled_from(["9C", "pass", "deck"]) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["deck", "players", "x"]), inner),
    max_leaves=6,
)


@st.composite
def edits(draw, text, words):
    """The text with a stretch of it replaced by some of the words, or by anything at all."""
    start = draw(st.integers(0, len(text)))
    pieces = draw(st.lists(st.sampled_from([*words, " ", "\n"]) | st.text(max_size=3), max_size=6))
    return text[:start] + "".join(pieces) + text[start + draw(st.integers(0, 12)) :]

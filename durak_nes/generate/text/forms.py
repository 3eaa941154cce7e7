"""Words that change with a person's gender or with a number, such as `{name: his|her}` or `{number: card|cards}`."""

from functools import cache
from typing import Final

from durak_nes.generate.art.font import BUTTONS_AT

GENDERS: Final = ("he", "she")
MOST_PLURALS: Final = 4
# Each starts a form, which is printed only if it is the right one. The last starts the text that is always printed.
FORMS: Final = (*GENDERS, *[f"plural_{number}" for number in range(MOST_PLURALS)], "any")
FORM_CODES: Final = dict(zip(FORMS, range(BUTTONS_AT.start - len(FORMS), BUTTONS_AT.start), strict=True))
_CATEGORIES: Final = ("zero", "one", "two", "few", "many", "other")


@cache
def plural_forms(code: str) -> tuple[int, ...]:
    """Which of its plural forms a language gives each number from 0 to 29. Any larger number goes as the twenties do.

    A language that Babel doesn't know, or that has too many forms, counts as English does.
    """
    from babel import Locale, UnknownLocaleError

    try:
        categories = [*map(Locale.parse(code.partition("-")[0]).plural_form, range(30))]
    except (UnknownLocaleError, ValueError):
        return plural_forms("en")
    used: list[str] = [category for category in _CATEGORIES if category in categories]
    return tuple(map(used.index, categories)) if len(used) <= MOST_PLURALS else plural_forms("en")


def plural_table(code: str) -> bytes:
    """A byte for each last digit, with two bits for its form: alone, in the teens, and in any other number."""
    forms = plural_forms(code)
    return bytes(forms[digit] | forms[10 + digit] << 2 | forms[20 + digit] << 4 for digit in range(10))

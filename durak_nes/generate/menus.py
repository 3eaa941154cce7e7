"""Every menu, as data. Routines and variables are named as in the assembly, and texts as in the catalogue."""

from collections.abc import Iterable
from typing import NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer.seats import KINDS
from durak_nes.game.rules import MATCHES, MAX_SEATS, NEXT_LEADERS, OPTION_FIELDS, OPTIONS, PRESETS
from durak_nes.generate.music.songs import SONGS, TABLE_TUNES
from durak_nes.generate.settings import MOST_LANGUAGES
from durak_nes.generate.text.catalogue import PUZZLE_LINES, Key
from durak_nes.journey.prizes import PRIZES
from durak_nes.saves.format import SORTS, SPEEDS
from durak_nes.school.lessons import LESSONS
from durak_nes.school.puzzles import THEMES

# How many lines the title's page can show at once
MOST_TITLE_LINES = 10


class MenuLine(NamedTuple):
    """One line of a menu. It opens a submenu, or runs an action, or steps a variable and then runs the action."""

    label: Key
    submenu: str = ""
    action: str = ""
    variable: str = ""
    values: tuple[Key, ...] = ()
    # The help texts: one for the whole line, or one for each value
    helps: tuple[Key, ...] = ()
    # A routine that sets the carry if the line is to be shown
    shown_if: str = ""
    # The line's routines get this number in register A. If the label has a {number}, it shows this plus one.
    number: int = 0
    # The bits of the variable that hold the value
    mask: int = 0xFF


class Menu(NamedTuple):
    """One menu. The B button goes back to the menu that has this one as a submenu."""

    # The routine that draws its page. A menu on the title's page has no heading.
    page: str
    heading: Key | None
    keys: Key
    lines: dict[str, MenuLine]
    # What Start does on a setting: open this submenu, or else run this routine, or else go back
    start_opens: str = ""
    start_runs: str = ""


def _setting(name: str, variable: str, values: Iterable[object], section: str = "", action: str = "") -> MenuLine:
    """A setting whose every value has a help of its own."""
    keys = [(section or name, str(value).replace("-", "_")) for value in values]
    helps = tuple((part, f"help_{key}") for part, key in keys)
    return MenuLine(("label", name), variable=variable, values=tuple(keys), helps=helps, action=action)


def _option(name: str, section: str, values: Iterable[object]) -> MenuLine:
    keys = tuple((section, str(value)) for value in values)
    return MenuLine(("label", name), variable=f"option_{name}", values=keys, helps=(("help", name),))


_NAMES = tuple((name, "name") for name in CHARACTERS)
_RULES = {
    name: _setting(name, f"custom_rules + {byte}", OPTIONS[name], action="keep_table_possible")._replace(
        number=byte, mask=mask
    )
    for name, (byte, _, mask) in OPTION_FIELDS.items()
}
_RULES["players"] = _RULES["players"]._replace(helps=(("help", "players"),))
_SEATS = {
    name: line._replace(shown_if="is_seat_at_table", number=seat)
    for seat in range(MAX_SEATS)
    for name, line in {
        f"character_{seat}": MenuLine(
            ("label", "seat"),
            action="seat_character",
            variable=f"custom_characters + {seat}",
            values=_NAMES,
            helps=tuple((name, "about") for name in CHARACTERS),
        ),
        f"kind_{seat}": _setting("kind", f"custom_kinds + {seat}", KINDS),
    }.items()
}


def _tune(name: str) -> MenuLine:
    is_won = name in ("tango", "polka", "arrival")
    return MenuLine(("tunes", name), action="play_tune", shown_if="is_tune_won" * is_won, number=SONGS.index(name) + 1)


_TUNES = {
    "title": _tune("title"),
    **{
        name: MenuLine(("tunes", "table"), action="play_table_tune", shown_if="has_table_tune", number=number)
        for number, name in enumerate(TABLE_TUNES)
    },
    **{name: _tune(name) for name in ("endgame", "train", "tango", "polka", "arrival", "win", "lose", "draw")},
}

MENUS = {
    "title": Menu(
        "draw_title",
        None,
        ("keys", "title"),
        {
            "continue": MenuLine(("menu", "continue"), action="continue_game", shown_if="is_game_unfinished"),
            **{
                f"durak{deck}": MenuLine(
                    ("menu", f"durak{deck}"), action="podkidnoy", number=OPTIONS["deck"].index(deck)
                )
                for deck in (24, 36, 54)
            },
            "rules": MenuLine(("menu", "rules"), action="read_rules"),
            "browse": MenuLine(("menu", "browse"), action="browse_cards"),
            "train": MenuLine(("menu", "train"), action="board_train"),
            "lessons": MenuLine(("menu", "lessons"), submenu="lessons", shown_if="has_played"),
            "offer": MenuLine(("menu", "offer"), submenu="lessons", shown_if="is_newcomer"),
            "more": MenuLine(("menu", "more"), submenu="more"),
            "language": MenuLine(("menu", "language"), action="next_language", shown_if="has_languages"),
        },
    ),
    "more": Menu(
        "draw_title",
        None,
        ("keys", "submenu"),
        {
            "perevodnoy": MenuLine(("menu", "perevodnoy"), action="perevodnoy"),
            "custom": MenuLine(("menu", "custom"), submenu="custom"),
            "options": MenuLine(("menu", "options"), submenu="options"),
            "puzzles": MenuLine(("menu", "puzzles"), submenu="puzzles"),
            "record": MenuLine(("label", "record"), action="show_record"),
        },
    ),
    "options": Menu(
        "draw_options",
        ("menu", "options"),
        ("keys", "options"),
        {
            "level": _setting("level", "option_level", LEVELS, "kind"),
            "language": _option("language", "language", range(MOST_LANGUAGES))._replace(shown_if="has_languages"),
            "speed": _option("speed", "speed", SPEEDS),
            "music": _option("music", "switch", ("on", "off")),
            "sound": _option("sound", "switch", ("on", "off")),
            "sort": _option("sort", "sort", SORTS),
            "memory": _option("memory", "switch", ("on", "off")),
            "character": _option("character", "", ())._replace(values=_NAMES),
            "record": MenuLine(("label", "record"), action="show_record", helps=(("help", "record"),)),
            "jukebox": MenuLine(("label", "jukebox"), submenu="jukebox", helps=(("help", "jukebox"),)),
            **{
                kind: _option(kind, kind, values)._replace(action="skip_unwon", shown_if="has_prize", number=number)
                for number, (kind, values) in enumerate(PRIZES.items())
            },
        },
    ),
    "jukebox": Menu("draw_options", ("label", "jukebox"), ("keys", "jukebox"), _TUNES),
    "lessons": Menu(
        "draw_lessons",
        ("menu", "lessons"),
        ("keys", "lessons"),
        {
            name: MenuLine(("lessons", name), action="take_lesson", helps=(("lessons", f"help_{name}"),), number=number)
            for number, name in enumerate(LESSONS)
        },
    ),
    "puzzles": Menu(
        "draw_puzzles",
        ("menu", "puzzles"),
        ("keys", "puzzles"),
        {
            name: MenuLine(
                ("theme", name),
                action="take_puzzles",
                helps=(("theme", f"help_{name}"),),
                shown_if="has_puzzles" * (name in THEMES),
                number=number,
            )
            for number, name in enumerate(PUZZLE_LINES)
        },
    ),
    "custom": Menu(
        "draw_custom",
        ("menu", "custom"),
        ("keys", "custom"),
        {
            "preset": _setting("preset", "custom_preset", [*PRESETS, "own"], action="use_preset"),
            **_RULES,
            "match": _setting("match", "custom_match", MATCHES),
            "next_leader": _setting("next_leader", "custom_next_leader", NEXT_LEADERS),
            "deal": _setting("deal", "deal_is_typed", ("random", "chosen"), action="type_deal_number"),
        },
        start_opens="seats",
    ),
    "seats": Menu("draw_seating", ("heading", "seats"), ("keys", "seats"), _SEATS, start_runs="start_custom_game"),
}

"""Every menu, as data. Routines and variables are named as in the assembly, and texts as in the catalogue."""

from collections.abc import Iterable
from typing import NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer.seats import OFFERED_KINDS
from durak_nes.game.cards import Card, members
from durak_nes.game.notation import parse_cards
from durak_nes.game.rules import MATCHES, MAX_SEATS, NEXT_LEADERS, OPTION_FIELDS, OPTIONS, PRESETS
from durak_nes.generate.music.songs import SONGS, TABLE_TUNES
from durak_nes.generate.settings import MOST_LANGUAGES
from durak_nes.generate.text.catalogue import PUZZLE_LINES, Key
from durak_nes.journey.prizes import PRIZES
from durak_nes.saves.format import SORTS, SPEEDS
from durak_nes.school.lessons import LESSONS, PUPIL
from durak_nes.school.puzzles import THEMES

# How many lines the title's panel can show at once. Two more may lie on the ribbon above it.
MOST_TITLE_LINES = 10
# The title's rows. The last line of each is in the second column. Only one of `learn` and `offer` is ever shown.
TITLE_ROWS = (
    ("play", "durak24"),
    ("ladder", "durak36"),
    ("train", "durak54"),
    ("learn", "offer", "rules"),
    ("more", "browse"),
)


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
    # On the title's page, the sprite beside it
    icon: str = ""
    # On a page with a tabletop, the cards that lie there while the cursor is on it
    cards: tuple[Card, ...] = ()


class Menu(NamedTuple):
    """One menu. The B button goes back to the menu that has this one as a submenu."""

    # The routine that draws its page. A menu on the title's page has no heading.
    page: str
    heading: Key | None
    keys: Key
    lines: dict[str, MenuLine]
    # The routine that Start runs on a setting. Without one, Start goes back.
    start_runs: str = ""


def _setting(name: str, variable: str, values: Iterable[object], section: str = "", action: str = "") -> MenuLine:
    """A setting whose every value has a help of its own."""
    keys = [(section or name, str(value).replace("-", "_")) for value in values]
    helps = tuple((part, f"help_{key}") for part, key in keys)
    return MenuLine(("label", name), variable=variable, values=tuple(keys), helps=helps, action=action)


def _option(name: str, section: str, values: Iterable[object]) -> MenuLine:
    keys = tuple((section, str(value)) for value in values)
    return MenuLine(("label", name), variable=f"option_{name}", values=keys, helps=(("help", name),))


def _door(name: str, submenu: str = "", action: str = "") -> MenuLine:
    """A line of the Play screen that leads somewhere."""
    return MenuLine(("door", name), submenu, action, helps=(("door", f"help_{name}"),))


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
        f"kind_{seat}": _setting("kind", f"custom_kinds + {seat}", OFFERED_KINDS),
    }.items()
}


def _tune(name: str) -> MenuLine:
    is_won = name in ("tango", "polka", "arrival")
    return MenuLine(("tunes", name), action="play_tune", shown_if="is_tune_won" * is_won, number=SONGS.index(name) + 1)


def _cards(names: str) -> tuple[Card, ...]:
    return parse_cards(names.split())


# The cards that stand for each line of the puzzles' menu
_EMBLEMS = {
    "unbeatable": "AS KS",
    "bait": "7D QD AD",
    "pairs": "9C 9H JD JS",
    "shut": "8S 8H 10S 10D",
    "cover": "7H 9H KH",
    "take": "6C 6D 6S",
    "run": "JH QH KH",
    "own": "6D 10C AH",
}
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
            "ride_on": MenuLine(("menu", "ride_on"), action="continue_journey", shown_if="is_leg_unfinished"),
            "language": MenuLine(("menu", "language"), action="next_language", shown_if="is_language_offered"),
            "play": MenuLine(("menu", "play"), submenu="play", icon="play"),
            "ladder": MenuLine(("menu", "ladder"), action="climb_ladder", icon="ladder"),
            "train": MenuLine(("menu", "train"), action="board_train", icon="train"),
            "learn": MenuLine(("menu", "learn"), submenu="learn", shown_if="has_played", icon="learn"),
            "offer": MenuLine(("menu", "offer"), submenu="learn", shown_if="is_newcomer", icon="bulb"),
            "more": MenuLine(("menu", "more"), submenu="more", icon="more"),
            **{
                f"durak{deck}": MenuLine(
                    ("menu", f"durak{deck}"), action="podkidnoy", number=OPTIONS["deck"].index(deck)
                )
                for deck in (24, 36, 54)
            },
            "rules": MenuLine(("menu", "rules"), action="read_rules"),
            "browse": MenuLine(("menu", "browse"), action="browse_cards"),
        },
    ),
    "learn": Menu(
        "draw_title",
        None,
        ("keys", "submenu"),
        {name: MenuLine(("menu", name), submenu=name, icon=name) for name in ("lessons", "puzzles")},
    ),
    "more": Menu(
        "draw_title",
        None,
        ("keys", "submenu"),
        {
            "options": MenuLine(("menu", "options"), submenu="options", icon="options"),
            "record": MenuLine(("label", "record"), action="show_record", icon="record"),
            "trophies": MenuLine(("label", "trophies"), action="show_trophies", icon="trophies"),
            "jukebox": MenuLine(("label", "jukebox"), submenu="jukebox", icon="jukebox"),
        },
    ),
    "options": Menu(
        "draw_options",
        ("menu", "options"),
        ("keys", "options"),
        {
            "level": _option("level", "kind", LEVELS),
            "language": _option("language", "language", range(MOST_LANGUAGES))._replace(
                shown_if="is_language_set_here"
            ),
            "speed": _option("speed", "speed", SPEEDS),
            "music": _option("music", "switch", ("on", "off")),
            "sound": _option("sound", "switch", ("on", "off")),
            "sort": _option("sort", "sort", SORTS),
            "memory": _option("memory", "switch", ("on", "off")),
            "character": _option("character", "", ())._replace(values=_NAMES, action="take_first_seat"),
            **{
                kind: _option(kind, kind, values)._replace(action="skip_unwon", shown_if="has_prize", number=number)
                for number, (kind, values) in enumerate(PRIZES.items())
            },
        },
    ),
    "jukebox": Menu("draw_jukebox", ("label", "jukebox"), ("keys", "jukebox"), _TUNES),
    "lessons": Menu(
        "draw_lessons",
        ("menu", "lessons"),
        ("keys", "lessons"),
        {
            name: MenuLine(
                ("lessons", name),
                action="take_lesson",
                helps=(("lessons", f"help_{name}"),),
                number=number,
                cards=tuple(members(lesson.position.hands[PUPIL])),
            )
            for number, (name, lesson) in enumerate(LESSONS.items())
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
                cards=_cards(_EMBLEMS[name]),
            )
            for number, name in enumerate(PUZZLE_LINES)
        },
    ),
    "play": Menu(
        "draw_play",
        ("menu", "play"),
        ("keys", "play"),
        {
            "start": _door("start", action="start_custom_game"),
            "rivals": _setting("rivals", "custom_level", (*LEVELS, "mixed"), action="use_level"),
            "players": _RULES["players"],
            "preset": _setting("preset", "custom_preset", [*PRESETS, "own"], action="use_preset"),
            "deck": _RULES["deck"],
            "custom": _door("custom", submenu="custom"),
            "seats": _door("seats", submenu="seats"),
            "code": _door("code", action="type_code"),
        },
        start_runs="start_custom_game",
    ),
    "custom": Menu(
        "draw_custom",
        ("door", "custom"),
        ("keys", "play"),
        {
            **{name: line for name, line in _RULES.items() if name not in ("deck", "players")},
            "match": _setting("match", "custom_match", MATCHES),
            "next_leader": _setting("next_leader", "custom_next_leader", NEXT_LEADERS),
            "deal": _setting("deal", "deal_is_typed", ("random", "chosen"), action="type_deal_number"),
        },
        start_runs="start_custom_game",
    ),
    "seats": Menu("draw_seating", ("door", "seats"), ("keys", "play"), _SEATS, start_runs="start_custom_game"),
}

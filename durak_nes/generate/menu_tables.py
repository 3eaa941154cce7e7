"""The menus as the cartridge reads them: a table for each property, by menu and by line."""

from collections.abc import Sequence
from itertools import accumulate

from durak_nes.game.cards import NONE
from durak_nes.game.rules import PRESETS, Rules
from durak_nes.generate.art.artwork import ALL_CELLS
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered, symbol
from durak_nes.generate.menus import MENUS, MOST_TITLE_LINES
from durak_nes.generate.screen_tables import TEXT_NUMBERS
from durak_nes.generate.text.catalogue import Key

_LINES = [line for menu in MENUS.values() for line in menu.lines.values()]
_FIRSTS = list(accumulate((len(menu.lines) for menu in MENUS.values()), initial=0))
# Each line's number, by its menu and its name
LINE_NUMBERS = {
    (name, line): number
    for (name, menu), first in zip(MENUS.items(), _FIRSTS, strict=False)
    for number, line in enumerate(menu.lines, first)
}


def menu_constants() -> dict[str, int]:
    return {
        **numbered("menu", MENUS),
        **{symbol("line", *key): number for key, number in LINE_NUMBERS.items()},
        "MOST_TITLE_LINES": MOST_TITLE_LINES,
        "PRESETS": len(PRESETS),
        "MENU_COUNT": len(MENUS),
        "MOST_LINES": max(len(menu.lines) for menu in MENUS.values()),
    }


def menu_source(languages: int) -> Source:
    source, menus = Source("MENUS"), MENUS.values()
    parents = {line.submenu: name for name, menu in MENUS.items() for line in menu.lines.values()}
    source.table("menu_firsts", _FIRSTS)
    source.table("menu_parents", (_menu_number(parents.get(name, "")) for name in MENUS))
    source.addresses("menu_start_runs", [menu.start_runs for menu in menus])
    source.addresses("menu_pages", [menu.page for menu in menus])
    source.split_table("menu_headings", [TEXT_NUMBERS[menu.heading] if menu.heading else 0 for menu in menus])
    source.split_table("menu_keys", [TEXT_NUMBERS[menu.keys] for menu in menus])
    source.split_table("line_labels", [TEXT_NUMBERS[line.label] for line in _LINES])
    source.split_table("line_values", [_first_of(line.values) for line in _LINES])
    source.split_table("line_helps", [_first_of(line.helps) for line in _LINES])
    source.table(
        "line_value_counts", (languages if line.variable == "option_language" else len(line.values) for line in _LINES)
    )
    source.table("line_help_counts", (len(line.helps) for line in _LINES))
    source.table("line_submenus", (_menu_number(line.submenu) for line in _LINES))
    source.table("line_numbers", (line.number for line in _LINES))
    source.table("line_masks", (line.mask for line in _LINES))
    source.table("line_icons", (ALL_CELLS.index(line.icon) if line.icon else NONE for line in _LINES))
    source.pointed_tables("line_cards", [bytes([len(line.cards), *line.cards]) for line in _LINES])
    source.addresses("line_variables", [line.variable for line in _LINES])
    source.addresses("line_actions", [line.action for line in _LINES])
    source.addresses("line_conditions", [line.shown_if for line in _LINES])
    source.table("cartridge_rules", bytes(Rules()))
    source.table("presets", b"".join(map(bytes, PRESETS.values())))
    return source


def _menu_number(name: str) -> int:
    return list(MENUS).index(name) if name else NONE


def _first_of(keys: Sequence[Key]) -> int:
    """The first key's text number. The cartridge adds a setting's value to it, so the texts must be consecutive."""
    numbers = [TEXT_NUMBERS[key] for key in keys] or [0]
    if numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        raise ValueError(f"the catalogue must list these one after another: {keys}")
    return numbers[0]

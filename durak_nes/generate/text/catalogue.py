"""Every message that the cartridge prints, in the order of their numbers, with the box of text that each may fill."""

from typing import NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.rungs import RUNGS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.coach.reasons import NAMING_SPENT, REASONS
from durak_nes.dealer.mailbox import NAME_WIDTH
from durak_nes.dealer.seats import OFFERED_KINDS
from durak_nes.game.notation import RANK_NAMES
from durak_nes.game.rules import MATCHES, NEXT_LEADERS, OPTIONS, OVER, PHASES, PRESETS
from durak_nes.journey.deeds import FEATS, TROPHIES
from durak_nes.journey.legs import CAST
from durak_nes.journey.prizes import PRIZES
from durak_nes.saves.format import SORTS, SPEEDS
from durak_nes.school.lessons import LESSONS
from durak_nes.school.puzzles import THEMES

OCCASIONS = ("attack", "beat", "throw", "transfer", "take", "out", "lose", "big_take", "ace", "last_trump", "revenge")
# A mod's phrases under this key serve all the occasions that it leaves out.
ANY_OCCASION = "any"
PHRASE_WIDTH = 26
MOST_PHRASES = 8
RULES_PAGES = (
    *("about", "bout", "draw", "deck24", "deck36", "deck54", "jokers", "controls"),
    *("perevodnoy", "show", "house", "more_house", "strategy", "pastimes"),
)
RANK_WIDTH = 10
# Every text must have room for a name this long. It shows as much of a longer name as it has room for.
SHORT_NAME = 5
# A blank is a placeholder in a text, such as {name}. This is the most glyphs that each can become.
# A figure is a number of up to four digits.
BLANKS = {"name": SHORT_NAME, "rank": RANK_WIDTH, "number": 2, "figure": 4, "deal": 8, "card": 2, "spent": 2}
# The lines of the puzzles' menu: the themes, the run of three lives, and the player's own endings
PUZZLE_LINES = (*THEMES, "run", "own")


class TextBox(NamedTuple):
    width: int = 28
    rows: int = 1
    blanks: tuple[str, ...] = ()
    # Whether the buttons that the text names become targets for a finger
    has_keys: bool = False
    # Whether {A}, {B}, {START} and {SELECT} show buttons, as they do in every box of several rows
    has_buttons: bool = False
    # Whether the screen itself shortens the name, because the room depends on what is beside it
    shares_its_row: bool = False


STATION, STORY_PAGE = TextBox(20), TextBox(26, 4)
# The cartridge composes a text in this many bytes, and no box is larger than a story's page.
LINE_BYTES = (STORY_PAGE.width + 1) * STORY_PAGE.rows

# A section, and a key in it
Key = tuple[str, str]
TextBoxes = dict[Key, TextBox]


def _section(name: str, keys: str, width: int = 28, rows: int = 1, blanks: str = "") -> TextBoxes:
    return {(name, key): TextBox(width, rows, tuple(blanks.split())) for key in keys.split()}


def _key_lines(name: str, keys: str, width: int = 28, blanks: str = "") -> TextBoxes:
    return {key: box._replace(has_keys=True) for key, box in _section(name, keys, width, blanks=blanks).items()}


def _setting(name: str, keys: str, width: int = 13) -> TextBoxes:
    return _section(name, keys, width) | _section(name, " ".join(f"help_{key}" for key in keys.split()), rows=2)


_RUNGS = [str(number) for number in range(1, len(RUNGS) + 1)]
_PHASES = " ".join(PHASES[:OVER])
_VALUES = {name: " ".join(map(str, values)).replace("-", "_") for name, values in OPTIONS.items()}

TABLE_MESSAGES: TextBoxes = {
    **{(name, "name"): TextBox(NAME_WIDTH) for name in CAST},
    **_key_lines("prompt", f"{_PHASES} transfer ways choose older lesson puzzle run unplaced go_on no_hint"),
    **_key_lines("item", _PHASES.removeprefix("lead") + " bout held"),
    **_section("refuse", f"{_PHASES} no_room too_late too_soon"),
    **_section("hint", f"{_PHASES} transfer show pass take"),
    **_section("status", _PHASES, blanks="name"),
    **_section("news", "take transfer out", width=PHRASE_WIDTH, blanks="name"),
    # When a partner stands in, the table prints `for` with the seat that is out, and then `attack` or `defend`.
    **_section("stand_in", "for", width=20, blanks="name"),
    **_section("stand_in", "attack defend", width=20, blanks="name"),
    **_section("table", "training practice line", width=12),
    **_section("way", "beat transfer show", width=9),
    # `wait` has no targets: it replaces a prompt that was just answered, so a double tap would land on it.
    ("table", "wait"): TextBox(has_buttons=True),
    **_section("table", "dealing"),
    **_key_lines("table", "skip"),
    **_section("table", "bito", width=PHRASE_WIDTH),
    **_section("table", "stuck", width=PHRASE_WIDTH, blanks="number"),
    **_section("table", "deal", blanks="deal"),
    **_section("table", "lowest", blanks="name"),
    ("table", "hand_over"): TextBox(blanks=("name", "number"), has_buttons=True),
}
MENU_MESSAGES: TextBoxes = {
    **_section("menu", "durak24 durak36 durak54 rules browse options", width=18),
    **_section("menu", "continue more play ladder train learn lessons offer puzzles", width=18),
    **_section("menu", "ride_on", width=8),
    **_key_lines("title", "training_off training_on b_training_off b_training_on", width=20),
    **_key_lines("title", "choose", width=10),
    **_section("door", "start custom seats code", width=22),
    **_section("door", "help_start help_custom help_seats help_code", rows=2),
    **_setting("rivals", " ".join([*LEVELS, "mixed"])),
    **_section("title", "replace replace_other", rows=2),
    **_section("title", "counts_as_lost lowers_rating"),
    **_key_lines("title", "replace_keys"),
    **{(name, "about"): TextBox(rows=2) for name in CHARACTERS},
    **_section("over", "draw firsts practice epaulette epaulettes"),
    **_section("over", "together stuck", rows=2),
    **_section("over", "durak team_durak match_lost team_match_lost first team_wins", blanks="name"),
    **_section("over", "match_goes_on", blanks="number"),
    ("over", "score"): TextBox(9, blanks=("name", "number"), shares_its_row=True),
    # Beside a reward's picture
    **_section("reward", "star trophy rung back felt tune unrated top_title", width=20),
    **_section("reward", "in_options helped chosen", width=24),
    **_section("reward", "title new_title", width=21, blanks="rank"),
    **_section("reward", "rating", width=14, blanks="figure"),
    **_section("reward", "next", width=10, blanks="figure"),
    **_section("reward", "gain fall", width=5, blanks="figure"),
    **_section("reward", "beaten", width=24, blanks="name number"),
    **_section("reward", "code"),
    **_section("rung", " ".join(_RUNGS), blanks="name number"),
    **_section("rung", " ".join(f"about_{rung}" for rung in _RUNGS), rows=2),
    **_section("ladder", "rival", width=14, blanks="figure"),
    **_section("ladder", "own", width=11, blanks="figure"),
    **_section("ladder", "beaten next locked waiting"),
    **_section("code", "prompt wrong"),
    **_section("log", "heading", blanks="figure"),
    **_section("log", "who", width=10, blanks="name"),
    **_section("log", "attack throw transfer show take pass", width=10),
    # {spent} is the card of the worse move. It shares its room in RAM with {name}, so no sentence can have both.
    **{("why", name): TextBox(28, 2, ("card", "spent" if name in NAMING_SPENT else "name")) for name in REASONS},
    # A mistake's row is the move and `query`; its ground; the better move; and, unless proved, `worth`.
    # A fine move's is the move and `fine`; `instead`; the obvious move; and `worth`.
    **_section("mark", "query fine", width=1),
    **_section("mark", "doubt", width=7),
    **_section("mark", "draw win", width=13),
    **_section("mark", "pass take", width=5),
    **_section("mark", "transfer show", width=3, blanks="card"),
    **_section("mark", "worth", width=11, blanks="number"),
    **_section("mark", "instead", width=7),
    **_section("review", "heading unrated", blanks="name figure"),
    **_section("review", "chance mistakes luck", width=8),
    **_section("review", "thinking checking flawless good fair poor"),
    **_section("review", "mistake_count fine_count", width=13, blanks="number"),
    **_key_lines("review", "keys keys_shared choice mark offers watched end"),
    **_key_lines("review", "attack cover transfer show take", blanks="name"),
    **_section("memory", "heading discarded trumps no_trumps held"),
    **_section("memory", "none", width=20),
    **_section("memory", "others", width=3, blanks="number"),
    **_section("log", "beats", width=7),
    **_section("log", "pickup bito", blanks="name"),
    **_section("log", "open full lost"),
    **_key_lines("log", "more"),
    **_section("log", "with", width=4),
    **_section("rank", " ".join(RANK_NAMES).lower() + " joker", width=RANK_WIDTH),
    **_section("browse", "clubs diamonds hearts spades", blanks="rank"),
    **_section("browse", "red_joker black_joker"),
    **_section("browse", "count", blanks="number"),
    **_key_lines("keys", "title submenu back browse options play digits log code ladder"),
    **_key_lines("keys", "leave over between passed failed climbed"),
    # The same keys where the coach offers a review
    **_key_lines("keys", "leave_review over_review between_review passed_review failed_review climbed_review"),
    **_key_lines("keys", "memory log_memory practice record trophies lessons puzzles map map_waiting story"),
    **_key_lines("keys", "rules", blanks="number"),
    **_section(
        "label",
        f"level language speed music sound sort character {' '.join(OPTIONS)} match next_leader deal kind rivals",
        width=12,
    ),
    **_section("label", "seat", width=12, blanks="number"),
    **_section("help", "level language speed music sound sort memory character players person", rows=2),
    **_section("label", "memory", width=12),
    **_section("label", "record trophies jukebox", width=18),
    **_key_lines("keys", "jukebox"),
    **_section("tunes", "title endgame train tango polka arrival win lose draw", width=22),
    **_section("tunes", "table", width=22, blanks="number"),
    **_section("speed", " ".join(SPEEDS), width=13),
    **_section("sort", " ".join(SORTS), width=13),
    **_section("switch", "on off", width=13),
    **{("record", key): TextBox(width) for key, width in (("played", 5), ("lost", 7), ("drawn", 5))},
    **_section("record", "figure", width=5, blanks="figure"),
    **_section("players", _VALUES.pop("players"), width=13),
    **{key: box for name, values in _VALUES.items() for key, box in _setting(name, values).items()},
    **_setting("match", " ".join(map(str, MATCHES))),
    **_setting("next_leader", " ".join(NEXT_LEADERS)),
    **_section("label", "preset", width=8),
    **_setting("preset", " ".join([*PRESETS, "own"]), width=17),
    **_setting("deal", "random chosen"),
    **_section("deal", "number", width=8, blanks="deal"),
    **_setting("kind", " ".join(OFFERED_KINDS)),
    **_section("label", " ".join(PRIZES), width=12),
    **_section("help", " ".join(PRIZES), rows=2),
    **{key: box for name, values in PRIZES.items() for key, box in _section(name, " ".join(values), 13).items()},
    **_section("record", "levels everyone no_rating"),
    **_section("record", "stroke", width=1),
    **_section("record", "against", blanks="name"),
    **_section("record", "first_out streak games", width=16),
    **_section("record", "hung worn", width=22),
    **_section("trophy", " ".join(TROPHIES), width=17),
    **_section("trophy", " ".join(f"how_{name}" for name in TROPHIES), rows=2),
    **_section("trophy", "new", width=9),
    **_section("trophy", "won not_won"),
    **_section("goal", "safe team match first", width=24),
    **_section("goal", "place", width=24, blanks="number"),
    **_section("goal", "missed"),
    **_section("feat", " ".join(FEATS), width=24),
    **_section("map", "leg", width=6, blanks="number"),
    **_section("map", "ending"),
    **_section("story", "speaker", blanks="name"),
    **{(name, "credit"): TextBox(26, 3) for name in CAST},
    **_section("credits", "heading"),
    **_section("credits", "made thanks", width=26, rows=4),
    **_section("lessons", " ".join(LESSONS), width=20),
    **_section("lessons", " ".join(f"help_{name}" for name in LESSONS), rows=2),
    **{(f"lesson.{name}", key): TextBox(rows=2) for name, lesson in LESSONS.items() for key in lesson.keys},
    **_section("theme", " ".join(PUZZLE_LINES), width=20),
    **_section("theme", " ".join(f"help_{name}" for name in PUZZLE_LINES), rows=2),
    **_key_lines("puzzle", "loses draws lost right helped life_lost"),
    **_key_lines("puzzle", "run_over new_best", blanks="number"),
}
MESSAGES = TABLE_MESSAGES | MENU_MESSAGES
LANGUAGE_NAME = TextBox(13)
# These screens are shown in the first two languages at once, since the player's choice can't be read from the save.
FAULTS = ("no_ram", "newer_save")
# The sections that only the web page shows, and which so need neither the font's letters nor a box
WEB_SECTIONS = ("web", "web.refusal")

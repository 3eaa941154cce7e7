"""Limits on how many options, menu lines, lessons and so on there can be. rom/space.py counts free ROM and RAM."""

from typing import NamedTuple

from durak_nes.ai.weights import WEIGHTS
from durak_nes.dealer.seats import RIGHTS
from durak_nes.errors import DurakError
from durak_nes.game.rules import OPTION_FIELDS
from durak_nes.game.stored_options import RULE_BYTES
from durak_nes.generate import layout
from durak_nes.generate.menus import MENUS, MOST_TITLE_LINES, TITLE_ROWS
from durak_nes.journey.deeds import DEEDS, TROPHIES
from durak_nes.saves.format import GAME, PROFILE, PROFILE_BYTES
from durak_nes.school.lessons import RULES_COURSE, SKILL_COURSE

# An MMC3 has six bits for the number of an 8 KB bank of PRG, and eight for a 1 KB bank of CHR.
MMC3_PRG_KB, MMC3_CHR_KB = 512, 256
# The trophies' screen has this many places.
TROPHY_PLACES = 20


class Capacity(NamedTuple):
    name: str
    used: int
    room: int
    # What sets the limit
    cause: str


def capacities() -> list[Capacity]:
    on_title = {name: len(menu.lines) for name, menu in MENUS.items() if menu.heading is None}
    on_title["title"] = 2 * len(TITLE_ROWS)
    last_byte, _, last_mask = [*OPTION_FIELDS.values()][-1]
    return [
        Capacity("bits of rules", 8 * last_byte + last_mask.bit_length(), 8 * RULE_BYTES, "a save's `rules` field"),
        *[
            Capacity(f"lines in `{name}`", used, MOST_TITLE_LINES, "the title's panel")
            for name, used in on_title.items()
        ],
        Capacity(
            "lines in all menus", sum(len(menu.lines) for menu in MENUS.values()), 255, "a line's one-byte number"
        ),
        *[
            Capacity(f"lessons {what}", len(course), 8 * PROFILE.sizes[field], f"a save's `{field}` field")
            for what, course, field in (
                ("on the rules", RULES_COURSE, "lessons_done"),
                ("on playing well", SKILL_COURSE, "skills_done"),
            )
        ],
        Capacity("deeds", len(DEEDS), 8 * GAME.sizes["deeds"], "a save's `deeds` field"),
        Capacity("trophies", len(TROPHIES), min(TROPHY_PLACES, 8 * PROFILE.sizes["trophies"]), "the trophies' screen"),
        Capacity("rights", len(RIGHTS), 8, "the mailbox's `view_rights` field"),
        Capacity("weights", len(WEIGHTS), 256, "a weight's one-byte number"),
        Capacity("bytes of profile", sum(PROFILE.sizes.values()), PROFILE_BYTES, "its slots. Shrink `profile_room`"),
        Capacity("KB of PRG", layout.PRG_BYTES // 1024, MMC3_PRG_KB, "the MMC3"),
        Capacity("KB of CHR", layout.CHR_BYTES // 1024, MMC3_CHR_KB, "the MMC3"),
    ]


def check_capacities() -> None:
    if over := [capacity for capacity in capacities() if capacity.used > capacity.room]:
        raise DurakError(
            "\n".join(
                f"{used} {name} are too many: the limit is {room}, set by {cause}." for name, used, room, cause in over
            )
        )


def free_capacities() -> dict[str, int]:
    """How much of each capacity is left, for the build's report. Those measured in bytes or KB are left out."""
    return {name: room - used for name, used, room, _ in capacities() if not name.startswith(("bytes", "KB"))}

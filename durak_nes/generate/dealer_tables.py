"""The mailbox's fields, what each kind of seat may do, and how long the computers may think."""

from durak_nes.ai import thinking
from durak_nes.ai.levels import LEVELS, PLAYERS
from durak_nes.ai.rungs import RUNG_NAMES
from durak_nes.dealer import mailbox
from durak_nes.dealer.seats import KINDS, OFFERED_KINDS, RIGHTS, kind_code, rights_bits
from durak_nes.game.cards import NONE
from durak_nes.game.rules import NEXT_LEADERS
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered, symbol


def dealer_constants() -> dict[str, int]:
    return {
        **numbered("kind", OFFERED_KINDS),
        "KIND_FIRST_RUNG": kind_code(RUNG_NAMES[0]),
        "KINDS": len(KINDS),
        **numbered("level", LEVELS),
        **numbered("request", mailbox.REQUESTS),
        **numbered("call", mailbox.CALLS),
        **numbered("dealer", mailbox.DEALERS),
        **{symbol("may", right): rights_bits((right,)) for right in RIGHTS},
        **{symbol("way", way): 1 << bit for bit, way in enumerate(mailbox.WAYS)},
        **numbered("reviewing", mailbox.REVIEWING),
        **numbered("cost", ("none", "loss", "rating")),
        **numbered("note", mailbox.RATING_NOTES),
        **numbered("stage", mailbox.STAGES),
        **numbered("tutor", mailbox.TUTOR_ORDERS),
        "IS_MISTAKE": mailbox.IS_MISTAKE,
        "MARK_FIELDS": len(mailbox.MARK_FIELDS),
        "NAME_WIDTH": mailbox.NAME_WIDTH,
        "LEVELS": len(LEVELS),
        "DEALERS": len(mailbox.DEALERS),
    }


def dealer_source() -> Source:
    source = Source("MAILBOX")
    source.variables(mailbox.FIELDS)
    source.segment("DEALER")
    kinds = KINDS.values()
    source.table("kind_pads", (kind.pads for kind in kinds))
    source.table("kind_levels", (LEVELS.index(kind.level) if kind.level else NONE for kind in kinds))
    source.table("kind_rights", (rights_bits(kind.rights) for kind in kinds))
    source.table("kind_players", (PLAYERS.index(kind.player) if kind.player else NONE for kind in kinds))
    source.table("leader_steps", (step & 0xFF for step in NEXT_LEADERS.values()))
    bounds = [thinking.bound_of(kind.player or "normal") for kind in kinds]
    source.table("kind_searches", (bound != thinking.BY_WEIGHTS for bound in bounds))
    for part in thinking.Bound._fields:
        source.table(f"bound_{part}", (getattr(bound, part) for bound in bounds))
    source.segment("COACH")
    source.table("kind_is_person", (bool(kind.pads) for kind in kinds))
    source.segment("RODATA")
    source.table("level_kinds", (list(KINDS).index(level) for level in LEVELS))
    return source

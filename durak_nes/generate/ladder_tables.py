"""The numbers and tables of the ladder, the rating and the deals' codes."""

from durak_nes.ai.rungs import RUNGS
from durak_nes.dealer.seats import KINDS
from durak_nes.game.notation import parse_card
from durak_nes.game.rules import MAX_SEATS, OPTION_FIELDS, OPTIONS
from durak_nes.generate.ca65 import Source
from durak_nes.journey.legs import CAST
from durak_nes.ladder import codes, rating
from durak_nes.saves.format import GAME

_NUMBERS = {
    rating: "FIRST_RATING LEAST_RATING MOST_RATING RUNG_STEP FINENESS ODDS_STEP ODDS_REACH "
    "COURSE_POINTS COURSE_GAMES COURSE_STEP",
    codes: "SYMBOL_BITS CHECK_SYMBOLS CHECK_START CODE_SYMBOLS",
}


def ladder_constants() -> dict[str, int]:
    return {
        **{name: getattr(module, name) for module, names in _NUMBERS.items() for name in names.split()},
        "RUNGS": len(RUNGS),
        "TITLES": len(rating.TITLES),
        "SWINGS": len(rating.SWINGS),
        "CODE_BITS": len(codes.BITS),
        "CODE_LIMITS": len(_limits()),
        "SETTING_BYTES": GAME.offsets["rules"] + GAME.sizes["rules"],
    }


def ladder_source() -> Source:
    source = Source("LADDER")
    source.table("rung_characters", (CAST.index(rung.character) for rung in RUNGS))
    source.table("title_cards", map(parse_card, rating.TITLES))
    source.table("swings", rating.SWINGS)
    source.split_table("odds", rating.ODDS)
    # By kind of seat, and then for Normal as each character
    players = [*[kind.player for kind in KINDS.values()], *CAST]
    source.split_table("ratings", [rating.RATINGS.get(player or "", 0) for player in players])
    source.table("code_offsets", (GAME.offsets[bit.field] + bit.byte for bit in codes.BITS))
    source.table("code_masks", (bit.mask for bit in codes.BITS))
    source.table("code_seats", (bit.seat for bit in codes.BITS))
    source.table("usual_setting", GAME.payload(codes.USUAL)[: ladder_constants()["SETTING_BYTES"]])
    source.table("limited_offsets", _limits())
    source.table("code_limits", _limits().values())
    return source


def _limits() -> dict[int, int]:
    """By the offset of each byte in a saved game that a code could set too high, how many values it may have."""
    return {
        **{GAME.offsets["rules"] + at.byte: len(OPTIONS[name]) for name, at in OPTION_FIELDS.items() if at.mask == 255},
        **{GAME.offsets["kinds"] + seat: len(KINDS) for seat in range(MAX_SEATS)},
        **{GAME.offsets["characters"] + seat: len(CAST) for seat in range(MAX_SEATS)},
    }

"""The journey's legs, and the numbers of deeds, trophies, prizes and tallies."""

from itertools import accumulate

from durak_nes.dealer.seats import kind_code
from durak_nes.game.rules import MAX_SEATS
from durak_nes.game.stored_options import RULE_BYTES
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered, symbol
from durak_nes.journey.deeds import DEEDS, FEATS, GAME_TROPHIES, MEASURES, TROPHIES
from durak_nes.journey.legs import CAST, HOURS, MOST_LEGS, Journey, Leg
from durak_nes.journey.prizes import PRIZES, prize_stars
from durak_nes.saves.format import TALLY

# The parts of a leg in the ROM, and their sizes. "settings" is the saved game's leg_hour, leg_place and leg_feats.
_LEG = {"rules": RULE_BYTES, "kinds": MAX_SEATS, "characters": MAX_SEATS, "match": 1, "settings": 4, "feat_texts": 2}


def journey_constants() -> dict[str, int]:
    return {
        **{symbol("deed", deed): 1 << bit for bit, deed in enumerate(DEEDS)},
        **{symbol("least", name): least for name, least in MEASURES.items()},
        **{
            symbol("tally", name): at
            for name, at in zip([*TALLY, "bytes"], accumulate(TALLY.values(), initial=0), strict=True)
        },
        **{
            symbol("leg", name): at
            for name, at in zip([*_LEG, "bytes"], accumulate(_LEG.values(), initial=0), strict=True)
        },
        **numbered("trophy", TROPHIES),
        **numbered("hour", HOURS, 1),
        **numbered("who", CAST),
        "TROPHIES": len(TROPHIES),
        "GAME_TROPHIES": GAME_TROPHIES,
        "MOST_LEGS": MOST_LEGS,
        "PRIZE_KINDS": len(PRIZES),
        "PRIZES": len(prize_stars(1)),
    }


def journey_source(journey: Journey) -> Source:
    source = Source("RODATA")
    source.table("leg_count", [len(journey.legs)])
    source.table("prize_stars", prize_stars(len(journey.legs)))
    source.segment("TRAIN")
    aboard = {journey.traveller, *[passenger.character for leg in journey.legs for passenger in leg.passengers]}
    source.table("journey_cast", (who in aboard for who in CAST))
    source.pointed_tables("legs", [_leg_bytes(leg, journey.traveller) for leg in journey.legs])
    for name, values in zip("xy", zip(journey.start, *[leg.station for leg in journey.legs], strict=True), strict=True):
        source.table(f"stations_{name}", values)
    return source


def session_of(leg: Leg, traveller: str) -> dict[str, bytes]:
    """The fields of a saved game that a leg sets."""
    kinds = map(kind_code, ["pad_1", *[passenger.level for passenger in leg.passengers]])
    characters = map(CAST.index, [traveller, *[passenger.character for passenger in leg.passengers]])
    return {
        "rules": bytes(leg.rules),
        "kinds": bytes(kinds).ljust(MAX_SEATS, b"\0"),
        "characters": bytes(characters).ljust(MAX_SEATS, b"\0"),
        "match_length": bytes([leg.match]),
        "leg_hour": bytes([HOURS.index(leg.hour) + 1]),
        "leg_place": bytes([leg.place]),
        "leg_feats": bytes(map(DEEDS.index, leg.feats)),
    }


def _leg_bytes(leg: Leg, traveller: str) -> bytes:
    return b"".join([*session_of(leg, traveller).values(), bytes(map(FEATS.index, leg.feats))])

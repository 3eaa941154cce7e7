"""The engine's and the players' numbers and tables, taken from their Python twins."""

from collections.abc import Iterable
from functools import cache
from math import prod

from durak_nes.ai import chances, ending, features, hard, network, relative_ranks, scoring, search
from durak_nes.ai.levels import PLAYERS
from durak_nes.ai.network import CHANCE_UNITS, UNITS, Network
from durak_nes.ai.rungs import RUNGS
from durak_nes.ai.weights import PROFILES, WEIGHTS, Weights
from durak_nes.coach.reasons import JOKER_POWER, TRUMP_POWER
from durak_nes.game import cards, chance, rules
from durak_nes.game.beating import beaters_of, cheapest_first, trumps_under
from durak_nes.game.cards import CARDS, DECKS, NONE, RANKS, RED_JOKER, Card
from durak_nes.game.events import EVENTS, MOST_EVENTS
from durak_nes.game.legal import TRANSFER_BARS
from durak_nes.game.rules import OPTION_FIELDS, OPTIONS, PHASES, Rules
from durak_nes.game.sets import lowest
from durak_nes.game.stored_options import RULE_BYTES
from durak_nes.game.variables import KNOWN, PLACES
from durak_nes.generate.ca65 import Source

JOKER_GROUP = 1 << 4
# A card of each suit, and each joker
CARD_KINDS = (0, 1, 2, 3, RED_JOKER, cards.BLACK_JOKER)


def symbol(*parts: object) -> str:
    return "_".join(map(str, parts)).upper().replace("-", "_").replace(".", "_")


def numbered(prefix: str, names: Iterable[object], start: int = 0) -> dict[str, int]:
    return {symbol(prefix, name): number for number, name in enumerate(names, start)}


def game_constants() -> dict[str, int]:
    shared = {
        cards: ("CARDS", "RANKS", "RED_JOKER", "BLACK_JOKER", "SPADES", "JOKER_RANK", "CARD_BITS"),
        rules: (
            "HAND_SIZE",
            "VOIDING_SUIT",
            "MAX_SEATS",
            "MAX_ATTACKS",
            "IDLE_LIMIT",
            "MOST_EPAULETTES",
            "EPAULETTE_RANK",
            "EPAULETTE_RANK_24",
        ),
        chance: ("DECK_STREAM", "PLAYER_STREAM", "WARM_UP"),
        scoring: ("CALM_IDLE", "SERIOUS_ATTACKS"),
        features: ("STAGED_BLOCK", "MOVE_BLOCK", "FIRST_GENERAL_ROW", "FIRST_MOVE_ROW", "TRANSFER_KIND", "LATE_TALON"),
        relative_ranks: ("ADDING", "BEATING"),
        network: ("UNITS", "CHANCE_UNITS"),
        chances: ("CHANCE_SHIFT", "CHANCE_STEPS"),
        hard: ("MOST_RANKED", "PLENTY_OF_COVERS", "CIRCLE_BREAKING"),
        search: ("MOST_CARDS", "MOST_DEPTH", "MOST_IDLE", "MOST_TICKS", "RUN_OUT_CARDS", "SOLVED_SLOTS", "EARLY_BOUTS"),
    }
    blocks = {
        "general": features.GENERAL._asdict(),
        "staged": features.STAGED._asdict(),
        "of_move": features.MOVE._asdict(),
    }
    return {
        **{name: getattr(module, name) for module, names in shared.items() for name in names},
        **{f"MOVE_{name}": getattr(cards, name) for name in ("TRANSFER", "SHOW", "PASS", "TAKE")},
        **{f"RESULT_{name}": getattr(ending, name) for name in ("LOSS", "DRAW", "WIN")},
        **{symbol("place", name): place for name, place in PLACES.items()},
        **{symbol(block, name): at for block, offsets in blocks.items() for name, at in offsets.items()},
        **{symbol("row", name): first for name, (first, _) in relative_ranks.LAYOUT.features.items()},
        **numbered("digit", _digits()),
        **_option_constants(),
        **numbered("phase", PHASES),
        **numbered("event", EVENTS),
        **numbered("w", WEIGHTS),
        **numbered("profile", PROFILES),
        "PLAYER_HARD": PLAYERS.index("hard"),
        "PROFILE_OF_FIRST_RUNG": len(PROFILES),
        **numbered("bar", TRANSFER_BARS),
        "MOST_EVENTS": MOST_EVENTS,
        "RULE_BYTES": RULE_BYTES,
        "NONE": NONE,
        "KNOWN": KNOWN,
        "PLACE_BITS": 0x0F,
        "TRUMP_POWER": TRUMP_POWER,
        "FIRST_CHANCE_BANK": relative_ranks.ROWS // 256,
    }


def _option_constants() -> dict[str, int]:
    """Where each option lies in `rules`, and each of its values as the macro load_rule gives it."""
    constants: dict[str, int] = {}
    for option, (byte, shift, mask) in OPTION_FIELDS.items():
        constants |= {f"rule_{option}_byte": byte, f"rule_{option}_mask": mask}
        constants |= {name: index << shift for name, index in numbered(option, OPTIONS[option]).items()}
    return constants


def game_source() -> Source:
    source = Source("RODATA")
    source.table("deck_first_cards", (deck[0] for deck in DECKS.values()))
    source.table("deck_sizes", DECKS)
    source.table("card_ranks", (card >> 2 for card in range(CARDS)))
    source.table("card_groups", map(_group, range(CARDS)))
    source.table("bit_masks", (1 << bit for bit in range(8)))
    source.pointed_tables("trump_tables", [_trump_tables(_like(card)) for card in range(CARDS)])
    source.pointed_tables("hand_orders", [_hand_order(card) for card in range(CARDS)])
    source.table("rank_order", range(CARDS))
    source.segment("TABLE")
    source.table("trump_kinds", (_trump_kinds(card) for card in CARD_KINDS))
    source.segment("AI")
    source.table("talon_steps", features.TALON_STEPS)
    source.table("kind_of_phase", features.KIND_OF_PHASE)
    source.table("eras", relative_ranks.ERAS)
    source.table("digit_lasts", (size - 1 for size, _ in _digits().values()))
    source.split_table("digit_steps", [step for _, step in _digits().values()])
    source.table("chance_steps", chances.CURVE)
    source.split_table("rung_margins", [0xFFFF if rung.margin is None else rung.margin for rung in RUNGS])
    source.table("rung_foresights", (rung.foresight for rung in RUNGS))
    source.segment("PROVER")
    numbers_of_moves = range(1, hard.MOST_RANKED + 1)
    source.split_table(
        "hards_ticks", [search.hards_ticks(moves, rule) for rule in (0, 1) for moves in numbers_of_moves]
    )
    source.split_table("card_bits", [1 << card for card in range(search.MOST_CARDS)])
    source.table("mixer", search.MIXER)
    source.table("lowest_bits", (max(lowest(byte), 0) for byte in range(256)))
    source.table("bit_counts", map(int.bit_count, range(256)))
    return source


def weights_table(weights: Weights) -> bytes:
    """The user's profiles, and after them the rungs', which follow from those."""
    return bytes(weights) + b"".join(bytes(rung.profile(weights).values()) for rung in RUNGS)


def weights_source(weights: Weights) -> Source:
    source = Source("WEIGHTS")
    source.table("weights", table := weights_table(weights))
    source.offsets("profiles", "weights", range(0, len(table), len(WEIGHTS)))
    return source


def network_banks(tables: Network) -> bytes:
    """Each 256 rows are turned on their side, so that one unit's weights for them fill a page."""
    assert tables.chances
    return b"".join(
        table.cells[start + unit : start + 256 * table.units : table.units]
        for table in (tables.moves, tables.chances)
        for start in range(0, len(table.cells), 256 * table.units)
        for unit in range(table.units)
    )


def network_of_banks(banks: bytes) -> Network:
    rows, cells = relative_ranks.ROWS, []
    for first, units in ((0, UNITS), (rows * UNITS, CHANCE_UNITS)):
        starts = range(first, first + rows * units, 256 * units)
        cells += [banks[start + row : start + 256 * units : 256] for start in starts for row in range(256)]
    return Network.of(b"".join(cells))


def _digits() -> dict[str, tuple[int, int]]:
    """For each digit of each feature: how many values it has, and how many rows apart those values lie.

    A feature that combines several facts picks its row by a mixed-radix number, with one digit for each fact.
    """
    return {
        f"{feature}_{digit}": (size, prod([*digits.values()][index + 1 :]))
        for feature, (_, digits) in relative_ranks.LAYOUT.features.items()
        for index, (digit, size) in enumerate(digits.items())
    }


def _group(card: Card) -> int:
    return JOKER_GROUP if card >= RED_JOKER else 1 << (card & 3)


def _like(trump_card: Card) -> int:
    """The first card that makes the same trumps."""
    return trump_card if trump_card >= RED_JOKER else trump_card & 3


@cache
def _trump_tables(trump_card: Card) -> bytes:
    """Four tables for one trump: each card's power, reach and class, and then the cards from cheapest to dearest.

    Each suit is a group, and so are the jokers. A card's reach has a bit for each group in which it can beat a card of
    lower power, so a plain card reaches only its own suit. Its class is its rank, plus RANKS for a trump.
    """
    trumps, every = trumps_under(trump_card), range(CARDS)
    beaters = [beaters_of(attack, trumps, Rules()) for attack in every]

    def power(card: Card) -> int:
        return JOKER_POWER if card >= RED_JOKER else (card >> 2) + TRUMP_POWER * (trumps >> card & 1)

    def reach(card: Card) -> int:
        return sum({_group(attack) for attack in every if beaters[attack] >> card & 1} | {_group(card)})

    classes = [(card >> 2) + RANKS * (trumps >> card & 1) for card in every]
    return bytes([*map(power, every), *map(reach, every), *classes, *cheapest_first(trumps)])


def _trump_kinds(trump_card: Card) -> int:
    """A bit for each of CARD_KINDS that is a trump."""
    return sum((trumps_under(trump_card) >> card & 1) << bit for bit, card in enumerate(CARD_KINDS))


def _hand_order(trump_card: Card) -> bytes:
    """The order of cards in a hand: by suit, with black and red alternating; then the trumps, and then the jokers."""
    trumps = trumps_under(trump_card)

    def shelf(card: Card) -> tuple[int, int]:
        return (2, 0) if card >= RED_JOKER else (trumps >> card & 1, (0, 1, 3, 2)[card & 3])

    return bytes(sorted(range(CARDS), key=shelf))

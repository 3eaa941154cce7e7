"""The mailbox: all that the table knows of its dealer. docs/mailbox.md describes it, and asm/dealer fills it too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from durak_nes.coach.review import MOST_COLUMNS, MOST_MARKS
from durak_nes.dealer.seats import rights_bits
from durak_nes.game.cards import CARD_BITS, CARDS, NONE, PASS, Seat, members, set_of
from durak_nes.game.engine import Game
from durak_nes.game.events import MOST_EVENTS, Event
from durak_nes.game.legal import BAR_NONE, BAR_OFF
from durak_nes.game.records import Record
from durak_nes.game.rules import MAX_ATTACKS, MAX_SEATS, OVER
from durak_nes.game.variables import seen_places
from durak_nes.game.view import View, later_covers
from durak_nes.ladder.codes import CODE_SYMBOLS

# The requests that the table makes of its dealer, and the calls that a host may make at any time. 0 means none.
# The requests after "memory" are for the review's dealer alone.
REQUESTS: Final = (
    *("none", "open", "next", "move", "hint", "bout", "skip", "again", "record", "memory"),
    *("study", "pause", "step", "play_on"),
)
CALLS: Final = ("none", "sit", "leave", "news", "point", "say", "resume", "target", "code")
DEALERS: Final = ("local", "host", "review", "lesson", "puzzle")
# Whose game is under review. This stays set during practice, or a lesson, that began from the review.
REVIEWING: Final = ("none", "own", "hosts")
# How far the review's study has got
STAGES: Final = ("glancing", "checking", "done")
# The values of `tutor_waits`: what the table is to do before it goes on
TUTOR_ORDERS: Final = ("none", "press", "reopen", "leave")
# The bits of `view_ways`: the ways in which a card may be played now. The bits from "later" up say which of the open
# cards after the oldest it beats.
WAYS: Final = ("play", "transfer", "show", "later")

# Whether a finished game moved the rating, or else why not
RATING_NOTES: Final = ("none", "rated", "helped", "chosen")

NAME_WIDTH: Final = 8
# The names across the table share this many columns, with a gap after each.
_PLATES_COLUMNS: Final = 30
# A mark's weight is its points, plus this if it is a mistake and not a fine move.
IS_MISTAKE: Final = 0x80
MARK_FIELDS: Final = ("moves_lo", "moves_hi", "betters", "weights", "grounds", "columns")
FIELDS: Final = {
    **dict.fromkeys(("dealer", "request"), 1),
    "request_value": 2,
    **dict.fromkeys(("host_call", "point_x", "point_y", "pointed", "pointed_button", "pointed_is_small"), 1),
    **dict.fromkeys(("target_left", "target_top", "target_width", "target_height", "target_button", "target_item"), 1),
    "back_button": 1,
    **dict.fromkeys(("say_seat", "say_phrase"), 1),
    **dict.fromkeys(("table_seats", "table_deck", "table_shared", "table_training", "table_teams"), 1),
    "table_characters": MAX_SEATS,
    "table_people": 1,
    "table_names": MAX_SEATS * NAME_WIDTH,
    **dict.fromkeys(("table_match", "table_match_over"), 1),
    "table_losses": MAX_SEATS,
    "table_avenger": 1,
    "table_deal_shown": 1,
    "table_deal": 4,
    **dict.fromkeys(("view_seat", "view_pads", "view_open", "view_rights", "view_asked"), 1),
    **dict.fromkeys(("view_trump", "view_talon", "view_discarded", "view_idle"), 1),
    "view_counts": MAX_SEATS,
    "view_out": MAX_SEATS,
    "view_places": MAX_SEATS,
    **dict.fromkeys(("view_mover", "view_phase", "view_attacker", "view_defender", "view_durak"), 1),
    **dict.fromkeys(("view_place", "view_epaulettes"), 1),
    **dict.fromkeys(("view_attack_count", "view_cover_count"), 1),
    "view_attacks": MAX_ATTACKS,
    "view_covers": MAX_ATTACKS,
    **dict.fromkeys(("view_bar", "view_barred_rank"), 1),
    "view_holders": CARDS,
    "view_ways": CARDS,
    "event_count": 1,
    "event_kinds": MOST_EVENTS,
    "event_cards": MOST_EVENTS,
    "hint_move": 1,
    **dict.fromkeys(("hint_reason", "hint_card", "hint_other"), 1),
    "bout_count": 2,
    "bout_log_state": 1,
    "bout_place": 1,
    "reviewing": 1,
    "table_code": CODE_SYMBOLS,
    # What the finished game won: a bit for each trophy and each star; 1 if it won a rung; and one of RATING_NOTES
    "won_trophies": 3,
    **dict.fromkeys(("won_stars", "won_rung", "rating_note"), 1),
    "rating_before": 2,
    # Only the cartridge's own dealers write the rest. A change of dealer clears table_leg to tutor_card.
    **dict.fromkeys(("table_trophy", "table_leg", "table_hour", "table_passed", "table_practice", "table_tutored"), 1),
    **dict.fromkeys(("table_rung", "table_helped"), 1),
    **dict.fromkeys(("tutor_text", "tutor_prompt"), 2),
    **dict.fromkeys(("tutor_waits", "tutor_x", "tutor_y", "tutor_figure", "tutor_lives", "tutor_card"), 1),
    # The review. The table writes its seat, and a bit for each other hand that it wants to see.
    **dict.fromkeys(("review_seat", "review_open", "review_people", "review_stage", "review_accuracy"), 1),
    **dict.fromkeys(("review_columns", "review_columns_done", "mark_count", "mark_changes"), 1),
    "review_chances": MOST_COLUMNS,
    # Each list has a spare place at its end, for a mark that is being added.
    **{f"mark_{name}": MOST_MARKS + 1 for name in MARK_FIELDS},
    **dict.fromkeys(("step_number", "step_before"), 2),
    **dict.fromkeys(("step_column", "step_move", "step_is_choice", "step_mark"), 1),
}

# Each mailbox field's name, and the bytes to write there
Snapshot = dict[str, bytes]


@dataclass(frozen=True)
class Seating:
    """What a table shows besides the game itself."""

    characters: tuple[int, ...] = tuple(range(MAX_SEATS))
    match: int = 1
    losses: tuple[int, ...] = ()
    last_durak: int | None = None
    rights: tuple[str, ...] = ("log",)
    # The seats that people hold, which speak only at a host's `say` call; and the people's names, as glyphs
    people: tuple[int, ...] = ()
    names: tuple[bytes, ...] = ()


class Outcome(NamedTuple):
    """How the game has gone so far. With teams, the durak is the seat that is shown for its team."""

    durak: int | None
    epaulettes: int
    places: Sequence[int]

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        return cls(game.shown_durak, game.epaulettes, game.out_places)


def view_snapshot(view: View, mover: Seat, outcome: Outcome, seating: Seating) -> Snapshot:
    """The mailbox's `table_` and `view_` fields. The cards come from one seat's view, so no hidden card can leak."""
    players, hand = view.rules.players, members(view.hand)
    ways = bytearray(CARDS)
    for move in view.legal:
        if move < PASS:
            ways[move & CARD_BITS] |= 1 << (move >> 6)
    for bit, covers in enumerate(later_covers(view), WAYS.index("later")):
        for card in members(covers):
            ways[card] |= 1 << bit
    bar = view.transfer_bar
    numbers = {
        "table_seats": players,
        "table_teams": view.rules.has_teams,
        "table_deck": view.rules.deck,
        **dict.fromkeys(("table_shared", "table_training", "table_deal_shown"), 0),
        "table_match": seating.match,
        "table_people": set_of(seating.people),
        "table_avenger": NONE if seating.last_durak is None else seating.last_durak,
        "table_match_over": view.phase == OVER and (seating.match == 1 or seating.match in seating.losses),
        "view_seat": view.seat,
        "view_pads": 0b11,
        "view_open": 1 << view.seat,
        "view_rights": rights_bits(seating.rights),
        "view_asked": bool(view.legal),
        "view_trump": view.trump,
        "view_talon": view.talon,
        "view_discarded": view.discard.bit_count(),
        "view_idle": view.idle,
        "view_mover": mover,
        "view_phase": view.phase,
        "view_attacker": view.attacker,
        "view_defender": view.defender,
        "view_durak": NONE if outcome.durak is None else outcome.durak,
        "view_place": view.place,
        "view_epaulettes": outcome.epaulettes,
        "view_attack_count": len(view.attacks),
        "view_cover_count": len(view.covers),
        "view_bar": bar,
        "view_barred_rank": NONE if bar in (BAR_NONE, BAR_OFF) else view.attacks[0] >> 2,
    }
    lists = {
        "table_characters": seating.characters[:players],
        "table_names": b"".join(name.ljust(NAME_WIDTH, b"\0") for name in seating.names).ljust(
            FIELDS["table_names"], b"\0"
        ),
        "table_losses": seating.losses or [0] * players,
        "view_counts": view.counts,
        "view_out": [view.out >> seat & 1 for seat in range(players)],
        "view_places": outcome.places,
        "view_attacks": view.attacks,
        "view_covers": view.covers,
        "view_holders": [view.seat if card in hand else NONE for card in range(CARDS)],
        "view_ways": ways,
    }
    return {name: bytes([number]) for name, number in numbers.items()} | {
        name: bytes(values) for name, values in lists.items()
    }


def events_snapshot(events: Sequence[Event]) -> Snapshot:
    if len(events) > MOST_EVENTS:
        raise ValueError(f"a snapshot holds {MOST_EVENTS} events, not {len(events)}")
    return {
        "event_count": bytes([len(events)]),
        "event_kinds": bytes(event.seat << 4 | event.event for event in events),
        "event_cards": bytes(NONE if event.card is None else event.card for event in events),
    }


def memory_snapshot(view: View) -> Snapshot:
    return {"view_holders": seen_places(view)}


def record_snapshot(record: Record, start: int) -> Snapshot:
    """Part of a record as bytes: the rules, the leader, the deck and the moves. Past its end, there are none."""
    data = bytes(record.rules) + bytes([NONE if record.leader is None else record.leader, *record.deck, *record.moves])
    part = data[start : start + MOST_EVENTS]
    return {"event_count": bytes([len(part)]), "event_cards": part}


def plate_width(seats: int, lengths: Sequence[int] = ()) -> int:
    """How many letters the table shows of each name across it. Without their lengths, it is for the longest names."""
    lengths = lengths or [NAME_WIDTH] * (seats - 1)
    widths = range(NAME_WIDTH, 0, -1)
    return next(width for width in widths if sum(min(length, width) + 1 for length in lengths) <= _PLATES_COLUMNS)

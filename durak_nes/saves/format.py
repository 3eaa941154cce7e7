"""Save format 2: what it holds, and where.

The format can grow without a new version number. A new field takes its bytes from `profile_room` or `state_room`, which
are zeros in older saves.
"""

from typing import Final

from durak_nes.ai.levels import LEVELS
from durak_nes.dealer.seats import kind_code
from durak_nes.game.cards import CARDS
from durak_nes.game.rules import MAX_ATTACKS, MAX_SEATS, TRADITIONAL
from durak_nes.game.stored_options import RULE_BYTES
from durak_nes.journey.legs import CAST, MOST_LEGS
from durak_nes.journey.prizes import PRIZES
from durak_nes.ladder.rating import COURSE_POINTS
from durak_nes.saves.shelf import SHELF_BYTES
from durak_nes.saves.slots import MAGIC, SAVE_BYTES, SlotFormat
from durak_nes.school.puzzles import MOST_PUZZLES, OWN_ENDING_BYTES, OWN_ENDINGS

VERSION: Final = 2
STATUSES: Final = ("none", "finished", "playing", "between")
SPEEDS: Final = ("slow", "normal", "fast")
SORTS: Final = ("suit", "rank")
LOG_STATES: Final = ("whole", "full", "lost")
# A trial is a practice game, such as one played on from a move in another game's log. It can't be continued later.
WAITING_GAMES: Final = ("free", "journey")
GAMES: Final = (*WAITING_GAMES, "trial")
# A hint or Training was used in this match; this game's first came in its ending, too late to keep it unrated.
HELPS: Final = ("in_match", "late")
# How the deal was picked: by chance, by a typed number, or by a code
DEALS: Final = ("random", "typed", "shared")
RECORD_BYTES: Final = 6
TALLY: Final = {"games": 2, "lost": 2, "first": 2, "streak": 1, "best": 1, "hung": 1, "worn": 1}

PROFILE_BYTES: Final = 250
PROFILE: Final = SlotFormat(
    VERSION,
    {
        **dict.fromkeys(("option_level", "option_language", "option_speed", "option_music", "option_sound"), 1),
        **dict.fromkeys(("option_character", "training"), 1),
        "custom_rules": RULE_BYTES,
        "custom_match": 1,
        "custom_kinds": MAX_SEATS,
        "custom_characters": MAX_SEATS,
        "records": len(LEVELS) * RECORD_BYTES,
        "counted_serials": len(WAITING_GAMES),
        "option_sort": 1,
        # The character that was the durak last, counted from 1
        "last_durak": 1,
        "custom_next_leader": 1,
        **{f"option_{kind}": 1 for kind in PRIZES},
        # A byte for each leg, with a bit for passing it and a bit for each feat
        "leg_stars": MOST_LEGS,
        # The leg, counted from 1, whose arrival the player has yet to see; and how many stars they had before it
        **dict.fromkeys(("arrival", "stars_before"), 1),
        "lessons_done": 1,
        "puzzles_solved": MOST_PUZZLES // 8,
        "trophies": 3,
        # A TALLY of games against everyone, and then one against each member of the cast
        "tallies": (1 + len(CAST)) * sum(TALLY.values()),
        # The ids of the journey and the puzzle set that this progress belongs to. See saves/shelf.py.
        **dict.fromkeys(("journey_id", "puzzles_id"), 2),
        # A bit for each lesson of the second course; the best run of puzzles; and 1 if the card memory is off
        **dict.fromkeys(("skills_done", "best_run", "option_memory"), 1),
        # The newest first. school/puzzles.py describes them.
        "own_endings": OWN_ENDINGS * OWN_ENDING_BYTES,
        # ladder/rating.py describes these three.
        "rating_gain": 2,
        "rated_games": 1,
        "rating_course": COURSE_POINTS,
        "rungs_won": 1,
        "profile_room": 6,
    },
)
# The profile is stored in two parts, because released saves fix the size of its first slots.
PROFILE_START, PROFILE_REST = PROFILE.split(208)
GAME: Final = SlotFormat(
    VERSION,
    {
        **dict.fromkeys(("which_game", "status", "serial"), 1),
        "deal_number": 4,
        **dict.fromkeys(("deal_typed", "leader"), 1),
        "kinds": MAX_SEATS,
        "characters": MAX_SEATS,
        "match_length": 1,
        "losses": MAX_SEATS,
        "log_state": 1,
        "journal_length": 2,
        "journal_check": 2,
        "players_stream": 8,
        # The order in which the seats went out, counted from 1
        "out_places": MAX_SEATS,
        "next_leader": 1,
        # On the journey: the leg and its hour, counted from 1; the worst finish that passes; its feats, as indexes in
        # DEEDS
        **dict.fromkeys(("leg", "leg_hour", "leg_place"), 1),
        "leg_feats": 2,
        "deeds": 2,
        "leg_journey_id": 2,
        "rules": RULE_BYTES,
        **dict.fromkeys(("players", "trump_card", "talon", "discarded", "idle"), 1),
        "counts": MAX_SEATS,
        "out": MAX_SEATS,
        **dict.fromkeys(("seat", "phase", "attacker", "defender", "last_adder", "limit", "passed", "durak"), 1),
        **dict.fromkeys(("attack_count", "cover_count"), 1),
        "attacks": MAX_ATTACKS,
        "covers": MAX_ATTACKS,
        "shown": 2,
        **dict.fromkeys(("attack_place", "epaulettes"), 1),
        "state_room": 1,
        # A bit for each of HELPS
        "help_taken": 1,
        "places": CARDS,
        "deck": CARDS,
    },
)
DEFAULT_PROFILE: Final = {
    "option_level": bytes([LEVELS.index("normal")]),
    "option_speed": bytes([SPEEDS.index("normal")]),
    "custom_rules": bytes(TRADITIONAL),
    "custom_kinds": bytes([kind_code("pad_1"), *[kind_code("normal")] * (MAX_SEATS - 1)]),
    "custom_characters": bytes(range(MAX_SEATS)),
}

# Every version starts the RAM with the magic and its number, and leaves the byte at PROBE_AT unused.
LABEL: Final = MAGIC + bytes([VERSION])
PROBE_AT: Final = 0xFF

# Four moves take three bytes.
JOURNAL_MOVES: Final = 4096
JOURNAL_BYTES: Final = JOURNAL_MOVES * 3 // 4
JOURNAL_AT: Final = SAVE_BYTES - JOURNAL_BYTES
# Each waiting game has a slot of its own, its home. It is written alternately there and to a slot that all games share.
# The journal, the free game's home and the first profile slot don't overlap a format 1 save, so that save stays whole
# while it is being converted.
_FREE_AT: Final = JOURNAL_AT - GAME.size
PROFILES_AT: Final = (_FREE_AT - PROFILE_START.size, _FREE_AT - 2 * PROFILE_START.size)
HOMES_AT: Final = {"free": _FREE_AT, "journey": PROFILES_AT[1] - GAME.size}
SHARED_AT: Final = HOMES_AT["journey"] - GAME.size
SHELF_AT: Final = SHARED_AT - SHELF_BYTES
PROFILE_RESTS_AT: Final = (SHELF_AT - PROFILE_REST.size, SHELF_AT - 2 * PROFILE_REST.size)
SAVED_AT: Final = PROFILE_RESTS_AT[-1]

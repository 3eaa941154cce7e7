"""Format 1: two snapshots of profile and game together, then a journal of a byte a move."""

from typing import Final

from durak_nes.saves.slots import SlotFormat

SLOTS_AT: Final = (0x0000, 0x0100)
JOURNAL_AT, JOURNAL_BYTES = 0x0200, 4096
SNAPSHOT: Final = SlotFormat(
    1,
    {
        **dict.fromkeys(("option_level", "option_language", "option_speed", "option_music", "option_sound"), 1),
        "option_character": 1,
        "training": 1,
        "custom_rules": 8,
        "custom_match": 1,
        "custom_kinds": 6,
        "custom_characters": 6,
        "records": 18,
        "status": 1,
        "deal_number": 4,
        "leader": 1,
        "kinds": 6,
        "characters": 6,
        "match_length": 1,
        "losses": 6,
        "journal_length": 2,
        "journal_check": 2,
        "players_stream": 8,
        "rules": 8,
        "players": 1,
        "trump_card": 1,
        "talon": 1,
        "discarded": 1,
        "idle": 1,
        "counts": 6,
        "out": 6,
        "seat": 1,
        "phase": 1,
        "attacker": 1,
        "defender": 1,
        "last_adder": 1,
        "limit": 1,
        "passed": 1,
        "durak": 1,
        "attack_count": 1,
        "cover_count": 1,
        "attacks": 6,
        "covers": 6,
        "shown": 2,
        "places": 54,
        "deck": 54,
    },
)

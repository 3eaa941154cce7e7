"""The save's numbers and tables, and what a cartridge holds before its first game."""

from binascii import crc_hqx

from durak_nes.ai.levels import LEVELS
from durak_nes.game import saves
from durak_nes.game.rules import MAX_SEATS, TRADITIONAL, Rules
from durak_nes.game.saves import FIELDS, OFFSETS
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered
from durak_nes.generate.text.catalogue import KINDS, SPEEDS

# Fields left out start as zeros.
DEFAULT_PROFILE = {
    "option_level": bytes([LEVELS.index("normal")]),
    "option_speed": bytes([SPEEDS.index("normal")]),
    "custom_rules": bytes(TRADITIONAL),
    "custom_kinds": bytes([KINDS.index("pad_1"), *[KINDS.index("normal")] * (MAX_SEATS - 1)]),
    "custom_characters": bytes(range(MAX_SEATS)),
}
PROFILE_BYTES = OFFSETS["status"]


def save_constants() -> dict[str, int | bytes]:
    shared = ("SLOT_BYTES", "SLOT_SEQUENCE", "SLOT_PAYLOAD", "SLOT_CHECK", "JOURNAL_BYTES", "RECORD_BYTES")
    return {
        **{name: getattr(saves, name) for name in shared},
        **numbered("status", saves.STATUSES),
        **numbered("kind", KINDS),
        **numbered("speed", SPEEDS),
        "SAVE_SIGNATURE": saves.SIGNATURE,
        "PROFILE_BYTES": PROFILE_BYTES,
        "MOST_RECORDED": 9999,
        "LEVELS": len(LEVELS),
    }


def save_source() -> Source:
    source = Source("RODATA")
    source.split_table("crc", [crc_hqx(bytes([byte]), 0) for byte in range(256)])
    snapshot = b"".join(DEFAULT_PROFILE.get(name, bytes(size)) for name, size in FIELDS.items())
    source.table("default_profile", snapshot[:PROFILE_BYTES])
    source.table("cartridge_rules", bytes(Rules()))
    source.table("traditional_rules", bytes(TRADITIONAL))
    for name, offset in OFFSETS.items():
        source.require_offset(name, "saved", offset, f"{name} has moved, so old saves would not open")
    return source

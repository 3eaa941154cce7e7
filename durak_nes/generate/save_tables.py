"""The save's variables, numbers and tables, and the list by which format 1 is copied into format 2."""

from binascii import crc_hqx

from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered
from durak_nes.generate.layout import CARTRIDGE_RAM
from durak_nes.saves import format as saves
from durak_nes.saves import journal, slots, version_1
from durak_nes.saves.battery import SLOTS
from durak_nes.saves.format import GAME, PROFILE, PROFILE_START

# The game's fields from this one on are the engine's own variables.
ENGINE_START = "rules"
_MADE_ANEW = ("journal_length", "journal_check")


def save_constants() -> dict[str, int | bytes]:
    old = version_1.SNAPSHOT
    places = {
        "PROBE": saves.PROBE_AT,
        "LABEL": 0,
        "JOURNAL": saves.JOURNAL_AT,
        "OLD_JOURNAL": version_1.JOURNAL_AT,
    }
    return {
        **{name: getattr(slots, name) for name in ("VERSION_AT", "SEQUENCE_AT", "PAYLOAD_AT")},
        **{name: getattr(saves, name) for name in ("JOURNAL_BYTES", "JOURNAL_MOVES", "RECORD_BYTES")},
        **{f"JOURNAL_{name}": getattr(journal, f"CODE_{name}") for name in ("PASS", "TRANSFER", "SHOW")},
        **{f"{name}_ADDRESS": CARTRIDGE_RAM + at for name, at in places.items()},
        **numbered("status", saves.STATUSES),
        **numbered("speed", saves.SPEEDS),
        **numbered("log", saves.LOG_STATES),
        **numbered("game", saves.GAMES),
        **numbered("deal", saves.DEALS),
        **{f"HELP_{name.upper()}": 1 << bit for bit, name in enumerate(saves.HELPS)},
        **numbered("slot", ("old_1", "old_2", "profile_1", "profile_2", *saves.HOMES_AT, "shared", "rest_1", "rest_2")),
        "SLOTS": len(SLOTS),
        "SAVE_LABEL": saves.LABEL,
        "SAVE_VERSION": saves.VERSION,
        "STATE_ROOM": GAME.sizes["state_room"],
        "PROFILE_BYTES": sum(PROFILE.sizes.values()),
        "PROFILE_START_BYTES": sum(PROFILE_START.sizes.values()),
        "GAME_BYTES": sum(GAME.sizes.values()),
        "OLD_LENGTH_AT": slots.PAYLOAD_AT + old.offsets["journal_length"],
        "OLD_CHECK_AT": slots.PAYLOAD_AT + old.offsets["journal_check"],
        "MOST_RECORDED": 9999,
    }


def session_fields() -> dict[str, int]:
    return {name: size for name, size in GAME.sizes.items() if GAME.offsets[name] < GAME.offsets[ENGINE_START]}


def save_source(first_profile: bytes) -> Source:
    source = Source("PROFILE")
    source.variables({"profile_fields": 0, **PROFILE.sizes})
    source.segment("SESSION")
    source.variables({"game_fields": 0, **session_fields()})
    for name, offset in GAME.offsets.items():
        source.require_offset(name, "game_fields", offset, f"{name} has moved, so old saves would not open")
    source.segment("ALIGNED")
    source.split_table("crc", [crc_hqx(bytes([byte]), 0) for byte in range(256)])
    source.segment("DEALER")
    source.table("default_profile", first_profile)
    source.split_table("slots", [CARTRIDGE_RAM + at for at in SLOTS])
    source.table("slot_versions", (slot.version for slot in SLOTS.values()))
    source.table("slot_check_ats", (slot.check_at for slot in SLOTS.values()))
    source.table("profile_sources", _old_places(PROFILE_START))
    source.table("game_sources", _old_places(GAME))
    return source


def _old_places(new: slots.SlotFormat) -> list[int]:
    """For each byte of a slot's fields, where it lies in a slot of format 1; or 0 if it starts as zero."""
    old = version_1.SNAPSHOT
    return [
        slots.PAYLOAD_AT + old.offsets[name] + at if at < old.sizes.get(name, 0) and name not in _MADE_ANEW else 0
        for name, size in new.sizes.items()
        for at in range(size)
    ]

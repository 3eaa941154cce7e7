"""Battery RAM as the cartridge writes it, and the last game in it. docs/formats.md describes the format."""

from binascii import crc_hqx
from itertools import accumulate
from typing import Final

from durak_nes.errors import DurakError
from durak_nes.game.cards import CARDS
from durak_nes.game.chance import shuffled
from durak_nes.game.records import Record
from durak_nes.game.rules import MAX_SEATS, OPTIONS, Rules

SAVE_BYTES: Final = 8192
VERSION: Final = 1
MAGIC: Final = b"DURK"
SIGNATURE: Final = MAGIC + bytes([VERSION])
SLOT_BYTES: Final = 256
JOURNAL_START: Final = 2 * SLOT_BYTES
JOURNAL_BYTES: Final = 4096
RECORD_BYTES: Final = 6
NONE: Final = 0xFF
STATUSES: Final = ("none", "finished", "playing", "between")

# A snapshot's fields and their sizes, by their names in the assembly. The link fails if the two part.
FIELDS: Final = {
    **dict.fromkeys(("option_level", "option_language", "option_speed", "option_music", "option_sound"), 1),
    **dict.fromkeys(("option_character", "training"), 1),
    "custom_rules": len(OPTIONS),
    "custom_match": 1,
    "custom_kinds": MAX_SEATS,
    "custom_characters": MAX_SEATS,
    "records": 3 * RECORD_BYTES,
    "status": 1,
    "deal_number": 4,
    "leader": 1,
    "kinds": MAX_SEATS,
    "characters": MAX_SEATS,
    "match_length": 1,
    "losses": MAX_SEATS,
    "journal_length": 2,
    "journal_check": 2,
    "players_stream": 8,
    "rules": len(OPTIONS),
    **dict.fromkeys(("players", "trump_card", "talon", "discarded", "idle"), 1),
    "counts": MAX_SEATS,
    "out": MAX_SEATS,
    **dict.fromkeys(("seat", "phase", "attacker", "defender", "last_adder", "limit", "passed", "durak"), 1),
    **dict.fromkeys(("attack_count", "cover_count"), 1),
    "attacks": 6,
    "covers": 6,
    "shown": 2,
    "places": CARDS,
    "deck": CARDS,
}
OFFSETS: Final = dict(zip(FIELDS, accumulate(FIELDS.values(), initial=0), strict=False))
SLOT_SEQUENCE: Final = len(SIGNATURE)
SLOT_PAYLOAD: Final = SLOT_SEQUENCE + 1
SLOT_CHECK: Final = SLOT_PAYLOAD + sum(FIELDS.values())


def checksum(data: bytes) -> bytes:
    return crc_hqx(data, 0xFFFF).to_bytes(2, "little")


def newest_snapshot(ram: bytes) -> dict[str, bytes] | None:
    slots = [ram[:SLOT_BYTES], ram[SLOT_BYTES:JOURNAL_START]]
    whole = [
        slot
        for slot in slots
        if slot.startswith(SIGNATURE) and slot[SLOT_CHECK : SLOT_CHECK + 2] == checksum(slot[SLOT_SEQUENCE:SLOT_CHECK])
    ]
    if not whole:
        return None
    # Sequence numbers wrap round.
    newest = whole[-1] if (whole[0][SLOT_SEQUENCE] - whole[-1][SLOT_SEQUENCE]) & 0x80 else whole[0]
    return {name: newest[SLOT_PAYLOAD + OFFSETS[name] :][:size] for name, size in FIELDS.items()}


def last_game(ram: bytes, name: object) -> Record:
    """The game in progress or last finished, as far as the journal goes."""
    snapshot = newest_snapshot(ram)
    if snapshot is None:
        raise DurakError(f"{name}: holds no whole Durak save. Close the emulator, and give its battery save.")
    if snapshot["status"][0] == STATUSES.index("none"):
        raise DurakError(f"{name}: holds no game yet. Play one first.")
    journal = ram[JOURNAL_START:][: int.from_bytes(snapshot["journal_length"], "little")]
    damaged = DurakError(f"{name}: the saved game is damaged. Use a backup of the file, if you have one.")
    if checksum(journal) != snapshot["journal_check"]:
        raise DurakError(f"{name}: the game's log is damaged, so it can't be replayed. The cartridge can play on.")
    try:
        rules, leader = Rules.from_bytes(snapshot["rules"]), snapshot["leader"][0]
        deck = shuffled(rules.deck, int.from_bytes(snapshot["deal_number"], "little"))
        record = Record(rules, tuple(deck), tuple(journal), None if leader == NONE else range(rules.players)[leader])
        record.played()
    except (DurakError, IndexError):
        raise damaged from None
    return record

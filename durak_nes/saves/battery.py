"""A whole save: read from any released format, and written in the present one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from durak_nes.errors import DurakError
from durak_nes.game.cards import NONE
from durak_nes.game.chance import deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.saves import journal, version_1
from durak_nes.saves.format import (
    DEFAULT_PROFILE,
    GAME,
    GAMES,
    HOMES_AT,
    JOURNAL_MOVES,
    LABEL,
    LOG_STATES,
    PROFILE,
    PROFILE_REST,
    PROFILE_RESTS_AT,
    PROFILE_START,
    PROFILES_AT,
    SHARED_AT,
    STATUSES,
    VERSION,
)
from durak_nes.saves.slots import MAGIC, PAYLOAD_AT, SAVE_BYTES, VERSION_AT, Fields, SlotFormat, checksum

# Every slot of every released format
SLOTS: Final[dict[int, SlotFormat]] = {
    **dict.fromkeys(version_1.SLOTS_AT, version_1.SNAPSHOT),
    **dict.fromkeys(PROFILES_AT, PROFILE_START),
    **dict.fromkeys([*HOMES_AT.values(), SHARED_AT], GAME),
    **dict.fromkeys(PROFILE_RESTS_AT, PROFILE_REST),
}


@dataclass(frozen=True)
class SavedGame:
    fields: Fields
    # The journal's codes, or None if it is damaged
    codes: bytes | None

    @classmethod
    def of(cls, values: Mapping[str, int | bytes], moves: bytes | None) -> "SavedGame":
        codes = None if moves is None else bytes(map(journal.code_of, moves[:JOURNAL_MOVES]))
        state = "lost" if codes is None else "full" if len(codes) == JOURNAL_MOVES else "whole"
        kept: dict[str, int | bytes] = {"journal_length": len(codes or b""), "journal_check": checksum(codes or b"")}
        return cls(GAME.fields(GAME.payload({**values, **kept, "log_state": LOG_STATES.index(state)})), codes)

    @property
    def is_cut_short(self) -> bool:
        return self.fields["log_state"][0] == LOG_STATES.index("full")

    def record(self, name: object) -> Record:
        """The game, as far as the journal goes."""
        if self.codes is None:
            raise DurakError(f"{name}: the game's log is damaged, so it can't be replayed. The cartridge can play on.")
        try:
            rules, leader = Rules.from_bytes(self.fields["rules"]), self.fields["leader"][0]
            deck = deck_of(rules, int.from_bytes(self.fields["deal_number"], "little"))
            game = Game(rules, deck, None if leader == NONE else leader)
            for code in self.codes:
                game.play(journal.move_of(code, game.attacks))
        except (DurakError, IndexError):
            raise DurakError(f"{name}: the saved game is damaged. Use a backup of the file, if you have one.") from None
        return Record.of(game)


@dataclass(frozen=True)
class Battery:
    profile: Fields
    # The waiting games, with the one that was played last first
    games: dict[str, SavedGame]

    @classmethod
    def read(cls, ram: bytes, name: object = "battery RAM") -> "Battery":
        if any(ram.startswith(MAGIC, at) and ram[at + VERSION_AT] > VERSION for at in SLOTS):
            raise DurakError(f"{name}: was saved by a newer version of Durak. Use that version to read it.")
        if snapshot := version_1.SNAPSHOT.newest(ram, version_1.SLOTS_AT):
            return cls._migrated(snapshot, ram)
        if not any(slot.is_whole(ram, at) for at, slot in SLOTS.items()):
            raise DurakError(f"{name}: holds no whole Durak save. Close the emulator, and give its battery save.")
        sharer = ram[SHARED_AT + PAYLOAD_AT]
        games = {which: _game(ram, which) for which in sorted(HOMES_AT, key=lambda which: GAMES.index(which) != sharer)}
        return cls(_profile(ram), {which: game for which, game in games.items() if game})

    def __bytes__(self) -> bytes:
        ram = bytearray(LABEL.ljust(SAVE_BYTES, b"\0"))
        payload = PROFILE.payload(self.profile)
        for at, part in ((PROFILES_AT[0], PROFILE_START), (PROFILE_RESTS_AT[0], PROFILE_REST)):
            ram[at : at + part.size] = part.pack(part.fields(payload))
            payload = payload[sum(part.sizes.values()) :]
        for which, game in self.games.items():
            slot = GAME.pack({**game.fields, "which_game": GAMES.index(which)})
            ram[HOMES_AT[which] : HOMES_AT[which] + GAME.size] = slot
            journal.write_codes(ram, which, game.codes or b"")
        return bytes(ram)

    def last_game(self, name: object) -> SavedGame:
        if not self.games:
            raise DurakError(f"{name}: holds no game yet. Play one first.")
        return next(iter(self.games.values()))

    @classmethod
    def _migrated(cls, snapshot: Fields, ram: bytes) -> "Battery":
        length = int.from_bytes(snapshot["journal_length"], "little")
        moves = ram[version_1.JOURNAL_AT :][: min(length, version_1.JOURNAL_BYTES)]
        is_whole = len(moves) == length and checksum(moves) == snapshot["journal_check"]
        # A game in progress gets a serial one above the last counted game's, which is 0, so that it will be counted.
        serial = int(snapshot["status"][0] == STATUSES.index("playing"))
        game = SavedGame.of({**snapshot, "serial": serial}, moves if is_whole else None)
        return cls(PROFILE.fields(PROFILE.payload(snapshot)), {"free": game} if _is_game(snapshot) else {})


def last_game(ram: bytes, name: object = "battery RAM") -> Record:
    return Battery.read(ram, name).last_game(name).record(name)


def _profile(ram: bytes) -> Fields:
    """Reads the newest profile, which is stored in two parts.

    The second part comes from the slot paired with the first part's, or else from the other slot. An older save has no
    second part, so that part is read as zeros.
    """
    if (at := PROFILE_START.newest_at(ram, PROFILES_AT)) is None:
        return PROFILE.fields(PROFILE.payload(DEFAULT_PROFILE))
    places = PROFILE_RESTS_AT if at == PROFILES_AT[0] else PROFILE_RESTS_AT[::-1]
    rests = [PROFILE_REST.payload_at(ram, place) for place in places if PROFILE_REST.is_whole(ram, place)]
    return PROFILE.fields(PROFILE_START.payload_at(ram, at) + (rests[0] if rests else PROFILE_REST.payload({})))


def _game(ram: bytes, which: str) -> SavedGame | None:
    places = [at for at in (HOMES_AT[which], SHARED_AT) if ram[at + PAYLOAD_AT] == GAMES.index(which)]
    fields = GAME.newest(ram, places)
    if fields is None or not _is_game(fields):
        return None
    codes = journal.read_codes(ram, which, int.from_bytes(fields["journal_length"], "little"))
    is_whole = checksum(codes) == fields["journal_check"] and fields["log_state"][0] != LOG_STATES.index("lost")
    return SavedGame(fields, codes if is_whole else None)


def _is_game(fields: Fields) -> bool:
    return fields["status"][0] != STATUSES.index("none")

"""What the page's scripts need to know of the cartridge and the rooms. scripts/types.d.ts has its shape."""

import base64
from typing import Any, Final

from durak_nes.ai.rungs import RUNGS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer import mailbox
from durak_nes.dealer.seats import RIGHTS
from durak_nes.game.cards import CARDS, DECKS
from durak_nes.game.events import EVENTS, MOST_EVENTS
from durak_nes.game.legal import TRANSFER_BARS
from durak_nes.game.notation import names
from durak_nes.game.rules import MAX_SEATS, OPTION_FIELDS, OPTIONS, PHASES, PRESETS, SEATING_OPTIONS, possible_seatings
from durak_nes.game.stored_options import RULE_BYTES
from durak_nes.game.variables import PLACES
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.generate.text.catalogue import MOST_PHRASES
from durak_nes.ladder import codes
from durak_nes.rom.image import Rom
from durak_nes.rooms import limits, messages
from durak_nes.rooms.room import CHOICES
from durak_nes.saves.battery import SLOTS, Battery
from durak_nes.saves.format import GAMES, LABEL, PROFILE, RECORD_BYTES, SAVED_AT, VERSION
from durak_nes.saves.slots import MAGIC, PAYLOAD_AT, SAVE_BYTES

_WATCHED: Final = (
    *("screen", "language", "option_language", "option_music", "option_sound"),
    *("waiting_for_press", "prompt_number", "cursor_shown", "which_game"),
    *("hand_cards", "hand_size", "is_choosing_way", "offers", "offer_count", "reports_shown"),
)
_PROFILE_FIELDS: Final = ("option_language", "records", "leg_stars", "lessons_done", "puzzles_solved")


def facts(rom: Rom) -> dict[str, Any]:
    languages = rom.about["languages"]
    screens = {"table": rom.symbols["table_screen"], "result": rom.symbols["game_over_screen"]}
    return {
        "rom": base64.b64encode(rom.data).decode(),
        "colours": [int.from_bytes(rgb, "little") for rgb in DISPLAYED],
        "addresses": {name: rom.symbols[name].address for name in (*mailbox.FIELDS, *_WATCHED)},
        "screens": {name: [*label.address.to_bytes(2, "little"), label.bank] for name, label in screens.items()},
        "code": {
            "alphabet": codes.ALPHABET,
            "symbols": codes.CODE_SYMBOLS,
            "checkStart": codes.CHECK_START,
            "daily": {
                player: codes.symbols_of(codes.daily_table(kind))[codes.CHECK_SYMBOLS :]
                for player, kind in {"person": "pad_1", "hard": "hard"}.items()
            },
            "rivals": [RUNGS[rung - 1].character for rung in codes.DAILY_RUNGS],
        },
        "saveName": _save_name(rom),
        **{name: value for name, value in rom.about.items() if name not in ("banner", "firstProfile")},
        "languages": {code: languages[code] | {"firstSave": _first_save(rom, at)} for at, code in enumerate(languages)},
        "magic": MAGIC.decode(),
        "version": VERSION,
        "slots": [_slot(at) for at in SLOTS],
        "savedSpans": [[0, len(LABEL)], [SAVED_AT, SAVE_BYTES]],
        "cards": names(range(CARDS)),
        "recordBytes": RECORD_BYTES,
        "options": OPTIONS,
        "optionFields": OPTION_FIELDS,
        "ruleBytes": RULE_BYTES,
        "decks": {size: names(cards) for size, cards in DECKS.items()},
        "places": PLACES,
        "mostEvents": MOST_EVENTS,
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "seatings": [dict(zip(SEATING_OPTIONS, values, strict=True)) for values in possible_seatings()],
        "phases": PHASES,
        "events": EVENTS,
        "transferBars": TRANSFER_BARS,
        "characters": CHARACTERS,
        "calls": mailbox.CALLS,
        "requests": mailbox.REQUESTS,
        "dealers": mailbox.DEALERS,
        "rights": RIGHTS,
        "nameWidth": mailbox.NAME_WIDTH,
        "plateWidths": [*map(mailbox.plate_width, range(MAX_SEATS + 1))],
        "games": GAMES,
        "mostPhrases": MOST_PHRASES,
        # Each server says for itself which computers it has.
        "choices": CHOICES | {"fill": ()},
        "protocol": messages.VERSION,
        "codeDigits": limits.CODE_DIGITS,
        "nameLetters": limits.NAME_LETTERS,
    }


def _save_name(rom: Rom) -> str:
    """The name under which the page stores this cartridge's save, or "" for the stock game's.

    A mod with a title uses that, so it keeps its save through any other change. A mod with no title shares the stock
    game's save, unless it has its own journey or puzzles.
    """
    ids = rom.about["progressIds"].values()
    return str(rom.about["title"] or ("-".join(f"{number:04x}" for number in ids) if any(ids) else ""))


def _slot(at: int) -> dict[str, object]:
    slot = SLOTS[at]
    starts = {name: PAYLOAD_AT + slot.offsets[name] for name in _PROFILE_FIELDS if name in slot.sizes}
    fields = {name: [start, start + slot.sizes[name]] for name, start in starts.items()}
    return {
        "at": at,
        "version": slot.version,
        "checkAt": slot.check_at,
        "holdsGame": "deck" in slot.sizes,
        "fields": fields,
    }


def _first_save(rom: Rom, language: int) -> str:
    profile = PROFILE.fields(bytes.fromhex(rom.about["firstProfile"])) | {"option_language": bytes([language])}
    return base64.b64encode(bytes(Battery(profile, {}))).decode()

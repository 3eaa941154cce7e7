"""What the page's scripts need to know of the cartridge, the rules and the rooms."""

import base64
from typing import Any, Final

from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer import mailbox
from durak_nes.dealer.seats import RIGHTS
from durak_nes.game.cards import CARDS, beaters_under, members
from durak_nes.game.events import EVENTS
from durak_nes.game.notation import names
from durak_nes.game.rules import OPTIONS, PHASES, PRESETS
from durak_nes.game.view import TRANSFER_BARS
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.generate.text.catalogue import MOST_PHRASES
from durak_nes.rom.image import Rom
from durak_nes.rooms import limits, messages
from durak_nes.rooms.room import CHOICES
from durak_nes.saves.battery import SLOTS, Battery
from durak_nes.saves.format import DEFAULT_PROFILE, GAMES, LABEL, PROFILE, SAVED_AT, VERSION
from durak_nes.saves.slots import MAGIC, PAYLOAD_AT, SAVE_BYTES

_WATCHED: Final = (
    *("screen", "language", "option_language", "picture"),
    *("waiting_for_press", "blind_frames", "cursor_shown", "hand_size", "which_game"),
)


def facts(rom: Rom) -> dict[str, Any]:
    languages = rom.about["languages"]
    beaters = list(dict.fromkeys(by_trump := [tuple(beaters_under(trump)) for trump in range(CARDS)]))
    labels = {name: rom.symbols[f"{name}_screen"] for name in ("table", "menu")}
    return {
        "rom": base64.b64encode(rom.data).decode(),
        "colours": [int.from_bytes(rgb, "little") for rgb in DISPLAYED],
        "addresses": {name: rom.symbols[name].address for name in (*mailbox.FIELDS, *_WATCHED)},
        "screens": {name: [*label.address.to_bytes(2, "little"), label.bank] for name, label in labels.items()},
        **rom.about,
        "languages": {code: languages[code] | {"firstSave": _first_save(at)} for at, code in enumerate(languages)},
        "magic": MAGIC.decode(),
        "version": VERSION,
        "slots": [_slot(at) for at in SLOTS],
        "savedSpans": [[0, len(LABEL)], [SAVED_AT, SAVE_BYTES]],
        "cards": names(range(CARDS)),
        "beaters": [[*map(members, table)] for table in beaters],
        "beatersByTrump": [*map(beaters.index, by_trump)],
        "options": OPTIONS,
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "phases": PHASES,
        "events": EVENTS,
        "transferBars": TRANSFER_BARS,
        "characters": CHARACTERS,
        "calls": mailbox.CALLS,
        "requests": mailbox.REQUESTS,
        "dealers": mailbox.DEALERS,
        "rights": RIGHTS,
        "nameWidth": mailbox.NAME_WIDTH,
        "games": GAMES,
        "mostPhrases": MOST_PHRASES,
        "choices": CHOICES,
        "protocol": messages.VERSION,
        "codeDigits": limits.CODE_DIGITS,
        "nameLetters": limits.NAME_LETTERS,
    }


def _slot(at: int) -> dict[str, int | None]:
    slot, language = SLOTS[at], SLOTS[at].offsets.get("option_language")
    language_at = None if language is None else PAYLOAD_AT + language
    return {"at": at, "version": slot.version, "checkAt": slot.check_at, "languageAt": language_at}


def _first_save(language: int) -> str:
    profile = PROFILE.fields(PROFILE.payload({**DEFAULT_PROFILE, "option_language": language}))
    return base64.b64encode(bytes(Battery(profile, {}))).decode()

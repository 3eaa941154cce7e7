"""mod.txt's [table]: the game that Play offers until the player has a save."""

from collections.abc import Mapping, Sequence

from durak_nes.ai.weights import CHARACTERS
from durak_nes.dealer.mailbox import plate_width
from durak_nes.dealer.seats import kind_code
from durak_nes.game.rules import MATCHES, MAX_SEATS, TRADITIONAL, Rules
from durak_nes.journey.legs import read_choice, read_passengers, read_rules
from durak_nes.saves.format import DEFAULT_PROFILE, PROFILE
from durak_nes.sections import Entry

TABLE_KEYS = ("you", "with", "rules", "match")


def first_profile(table: Mapping[str, Entry]) -> bytes:
    """The profile that a first boot starts from."""
    you = read_choice(table["you"], CHARACTERS) if "you" in table else None
    others = read_passengers(table["with"], you or "", CHARACTERS) if "with" in table else ()
    named = [other.character for other in others]
    you = you or next(character for character in CHARACTERS if character not in named)
    players = len(others) + 1 if others else None
    usual = Rules.from_json(TRADITIONAL.to_json() | {"players": players or TRADITIONAL.players})
    kinds = ["pad_1", *[other.level for other in others], *["normal"] * MAX_SEATS][:MAX_SEATS]
    match = int(read_choice(table["match"], [*map(str, MATCHES)])) if "match" in table else 1
    fields: dict[str, int | bytes] = {
        "option_character": CHARACTERS.index(you),
        "custom_rules": bytes(read_rules(table["rules"], players) if "rules" in table else usual),
        "custom_match": MATCHES.index(match),
        "custom_kinds": bytes(map(kind_code, kinds)),
        "custom_characters": bytes(map(CHARACTERS.index, dict.fromkeys([you, *named, *CHARACTERS]))),
    }
    return PROFILE.payload({**DEFAULT_PROFILE, **fields})


def shortened_names(profile: bytes, names: Sequence[str]) -> list[str]:
    """A notice if the table has too little room for the others' names. `names` has every character's."""
    fields = PROFILE.fields(profile)
    seats = Rules.from_bytes(fields["custom_rules"]).players
    across = [names[character] for character in fields["custom_characters"][1:seats]]
    width = plate_width(seats, [*map(len, across)])
    cut = ", ".join(f"{name} as {name[:width]}" for name in across if len(name) > width)
    return [f"a table of {seats} has room only to show {cut}. Shorter names leave more for the rest."] * bool(cut)

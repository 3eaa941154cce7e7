"""Where each option lies among the bytes in which the cartridge and its saves hold the rules."""

from collections.abc import Mapping, Sized
from typing import Final, NamedTuple

from durak_nes.errors import DurakError

RULE_BYTES: Final = 12
# Released saves give each of the first options a byte. Later options share the bytes that are left.
WHOLE_BYTES: Final = 10


class OptionField(NamedTuple):
    """The index of the option's value is (rules[byte] & mask) >> shift."""

    byte: int
    shift: int
    mask: int


def option_fields(options: Mapping[str, Sized]) -> dict[str, OptionField]:
    fields, byte, shift = {}, 0, 0
    for number, (name, values) in enumerate(options.items()):
        bits = 8 if number < WHOLE_BYTES else (len(values) - 1).bit_length()
        if shift + bits > 8:
            byte, shift = byte + 1, 0
        if byte == RULE_BYTES:
            raise DurakError(f"the option {name} doesn't fit: a save holds the rules in {RULE_BYTES} bytes.")
        fields[name] = OptionField(byte, shift, (1 << bits) - 1 << shift)
        shift += bits
    return fields

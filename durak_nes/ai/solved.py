"""The ending's table of solved positions: the starts of bouts, each in one of a few slots, as on the cartridge."""

from collections.abc import Sequence
from typing import Final

from durak_nes.game.cards import members

# With fewer cards than the smallest deck, something has been discarded, so first_limit no longer applies.
MOST_CARDS: Final = 20
KEY_BYTES: Final = MOST_CARDS // 4
SOLVED_SLOTS: Final = 64
MIXER: Final = bytes(pow(3, byte, 257) - 1 for byte in range(256))
US, THEM, NOBODY = 0, 1, 3

# A slot, the attacking side, and two bits for each card's owner
Key = tuple[int, int, bytes]


class Solved:
    def __init__(self, cheapest_first: Sequence[int]) -> None:
        self._places = {card: 1 << 2 * (MOST_CARDS - 1 - index) for index, card in enumerate(reversed(cheapest_first))}
        self._slots: dict[int, tuple[Key, bool]] = {}

    def key(self, ours: bool, attacker: int, defender: int) -> Key:
        side = US if ours else THEM
        owners = (1 << 2 * MOST_CARDS) - 1
        for owner, hand in ((side, attacker), (THEM - side, defender)):
            owners -= (NOBODY - owner) * sum([self._places[card] for card in members(hand)])
        packed, mixed = owners.to_bytes(KEY_BYTES), side
        for byte in packed[1:]:
            mixed = MIXER[mixed ^ byte]
        return (mixed ^ packed[0]) % SOLVED_SLOTS, side, packed

    def recall(self, key: Key) -> bool | None:
        kept, answer = self._slots.get(key[0], (None, None))
        return answer if kept == key else None

    def remember(self, key: Key, answer: bool) -> None:
        self._slots[key[0]] = key, answer

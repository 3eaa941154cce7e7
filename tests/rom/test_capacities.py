"""Outgrowing a limit stops the build, with a message that names the limit."""

import pytest

from durak_nes.errors import DurakError
from durak_nes.game.rules import OPTIONS
from durak_nes.game.stored_options import option_fields
from durak_nes.generate import capacities, layout
from durak_nes.generate.cartridge import includes

MORE = capacities.MENUS["more"]


@pytest.mark.parametrize(
    ("module", "name", "value", "words"),
    [
        (capacities, "RULES_COURSE", range(9), "9 lessons on the rules are too many: the limit is 8"),
        (capacities, "DEEDS", range(17), "17 deeds are too many: the limit is 16"),
        (capacities, "TROPHIES", range(21), "21 trophies"),
        (capacities, "MENUS", {"more": MORE._replace(lines=dict.fromkeys(range(11)))}, "11 lines in `more`"),
        (layout, "PRG_BYTES", 1 << 20, "1024 KB of PRG are too many: the limit is 512, set by the MMC3"),
    ],
    ids=["lessons", "deeds", "trophies", "lines", "PRG"],
)
def test_one_too_many_is_refused_by_name(monkeypatch, module, name, value, words):
    monkeypatch.setattr(module, name, value)
    with pytest.raises(DurakError, match=words):
        includes()


def test_new_options_share_bytes_until_the_save_is_full():
    room = capacities.free_capacities()["bits of rules"]
    options = OPTIONS | {f"extra_{number}": ("no", "yes") for number in range(room)}
    masks = [mask << 8 * byte for byte, _, mask in option_fields(options).values()]
    assert sum(masks) == (1 << 96) - 1
    with pytest.raises(DurakError, match="the option last doesn't fit"):
        option_fields(options | {"last": ("no", "yes")})

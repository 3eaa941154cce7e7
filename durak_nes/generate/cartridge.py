"""Every generated file of a build, but the weights."""

from durak_nes.ai.network import TABLES_NAME, Network
from durak_nes.generate import ca65
from durak_nes.generate.data_banks import CHR_BYTES, PRG_BYTES, DataBanks
from durak_nes.generate.game_tables import game_constants, game_source, network_banks
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.songs import song_constants, song_source
from durak_nes.generate.save_tables import save_constants, save_source
from durak_nes.generate.screen_tables import Screens, screen_constants


def all_constants() -> dict[str, int | bytes]:
    sizes = {"PRG_BYTES": PRG_BYTES, "CHR_BYTES": CHR_BYTES}
    return {**sizes, **game_constants(), **save_constants(), **screen_constants(), **song_constants()}


def generate(inputs: Inputs) -> dict[str, bytes]:
    """The files by their names."""
    banks = DataBanks()
    screens = Screens(inputs, banks)
    sources = {
        "constants.inc": ca65.constants(all_constants()),
        "game_tables.s": game_source(),
        "save_tables.s": save_source(),
        "screen_tables.s": screens.source,
        "songs.s": song_source(inputs, banks),
    }
    screens.source.table("data_room", b"".join(free.to_bytes(2, "little") for free in banks.free))
    binaries = {
        "network": network_banks(Network.load(inputs[TABLES_NAME])),
        "data": bytes(banks),
        "chr": bytes(screens.chr),
    }
    for name in binaries:
        sources[f"{name}_banks.s"] = source = ca65.Source(name.upper())
        source.binary(name, f"{name}.bin")
    return {
        **{name: str(source).encode() for name, source in sources.items()},
        **{f"{name}.bin": data for name, data in binaries.items()},
    }

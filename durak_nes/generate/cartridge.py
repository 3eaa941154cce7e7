"""Every generated file of a build, but the weights."""

import json
import shlex
from pathlib import Path
from typing import NamedTuple

from durak_nes.ai.network import TABLES_NAME, Network
from durak_nes.dealer import mailbox
from durak_nes.errors import DurakError
from durak_nes.generate import ca65, layout
from durak_nes.generate.about import about
from durak_nes.generate.capacities import check_capacities, free_capacities
from durak_nes.generate.coach_tables import coach_constants, coach_source
from durak_nes.generate.data_banks import DataBanks
from durak_nes.generate.dealer_tables import dealer_constants, dealer_source
from durak_nes.generate.game_tables import game_constants, game_source, network_banks
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.journey_tables import journey_constants, journey_source
from durak_nes.generate.ladder_tables import ladder_constants, ladder_source
from durak_nes.generate.menu_tables import menu_constants, menu_source
from durak_nes.generate.music.songs import song_constants, song_source
from durak_nes.generate.save_tables import save_constants, save_source, session_fields
from durak_nes.generate.school_tables import school_constants, school_source
from durak_nes.generate.screen_tables import Screens, screen_constants
from durak_nes.generate.settings import ABOUT_NAME
from durak_nes.generate.shelf_tables import progress_ids, shelf_constants, shelf_source
from durak_nes.saves.format import PROFILE


class Generated(NamedTuple):
    files: dict[str, bytes]
    notices: list[str]


def all_constants() -> dict[str, int | bytes]:
    sizes = {name: getattr(layout, name) for name in ("PRG_BYTES", "CHR_BYTES", "DATA_WINDOW", "BACKGROUND_STACK")}
    return {
        **sizes,
        **game_constants(),
        **dealer_constants(),
        **coach_constants(),
        **journey_constants(),
        **ladder_constants(),
        **school_constants(),
        **menu_constants(),
        **save_constants(),
        **shelf_constants(),
        **screen_constants(),
        **song_constants(),
    }


def includes() -> dict[str, bytes]:
    """The generated include files. No mod changes them, so the code can be assembled before the data is ready."""
    check_capacities()
    sources = {
        "constants.inc": ca65.constants(
            {name: value for name, value in all_constants().items() if isinstance(value, bytes)}
        ),
        "mailbox_fields.inc": ca65.globals_of(mailbox.FIELDS),
        "profile_fields.inc": ca65.globals_of(PROFILE.sizes),
        "session_fields.inc": ca65.globals_of(session_fields()),
    }
    return {name: text.encode() for name, text in sources.items()}


def generate(inputs: Inputs) -> Generated:
    """Generates the data files, and stops at the first fault.

    A mod must be in the present format. `generate_mod`, in generate/migration, accepts any format.
    """
    banks = DataBanks()
    songs, screens = song_source(inputs, banks), Screens(inputs, banks)
    ids = progress_ids(inputs)
    sources = {
        "durak.cfg": layout.linker_script(),
        ABOUT_NAME: json.dumps(about(screens, inputs.settings) | {"progressIds": ids, "capacities": free_capacities()}),
        "dealer_tables.s": dealer_source(),
        "coach_tables.s": coach_source(),
        "journey_tables.s": journey_source(screens.journey),
        "ladder_tables.s": ladder_source(),
        "school_tables.s": school_source(inputs),
        "menu_tables.s": menu_source(len(inputs.settings.languages)),
        "game_tables.s": game_source(),
        "save_tables.s": save_source(inputs.settings.first_profile),
        "shelf_tables.s": shelf_source(screens.journey, ids),
        "screen_tables.s": screens.source,
        "songs.s": songs,
    }
    banks.check_room()
    binaries = {
        "NETWORK": network_banks(_network_for_cartridge(inputs[TABLES_NAME])),
        **{layout.data_segment(bank): bytes(content) for bank, content in banks.contents.items()},
        "CHR": bytes(screens.chr),
    }
    sources["banks.s"] = source = ca65.Source("NETWORK")
    for segment in binaries:
        source.segment(segment)
        source.binary(segment.lower(), f"{segment.lower()}.bin")
    files = {name: str(source).encode() for name, source in sources.items()}
    return Generated(files | {f"{name.lower()}.bin": data for name, data in binaries.items()}, screens.notices)


def _network_for_cartridge(path: Path) -> Network:
    if (network := Network.load(path)).is_older:
        raise DurakError(
            "these tables are in an older format, which the cartridge can't hold. This converts them in a few minutes, "
            f"and keeps the old file: durak-nes convert {shlex.quote(str(path))}",
            path,
        )
    return network

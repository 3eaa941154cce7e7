"""Finds the rest of a mod's faults after a build has stopped at the first, so that all are reported at once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from durak_nes.errors import DurakError, Faults
from durak_nes.files import held_in_memory
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.settings import SETTINGS_NAME
from durak_nes.generate.text.proofreading import proofread
from durak_nes.journey.legs import JOURNEY_NAME

_LETTERING = ("chr/font", "chr/letters", "chr/more-letters", "chr/colours")


def all_faults(inputs: Inputs, first: DurakError, generate: Callable[[Inputs], object]) -> DurakError:
    """Gives one error that lists every fault found.

    It proofreads the text line by line. Then it sets each faulty file aside in turn, and builds again without it.
    """
    faults, error = Faults(), first
    _proofread(inputs, faults)
    while True:
        faults.note(error)
        blamed = _blamed(inputs, error)
        if not blamed:
            return faults.as_one()
        if any(name.startswith("text/") for name in blamed):  # every text file has been proofread already
            blamed += [name for name in inputs.modded if name.startswith("text/")]
        inputs = _without(inputs, blamed)
        try:
            generate(inputs)
            return faults.as_one()
        except DurakError as another:
            # An error that names none of the mod's files may only be caused by setting the others aside.
            if not _blamed(inputs, another):
                return faults.as_one()
            error = another


def _proofread(inputs: Inputs, faults: Faults) -> None:
    others = [name for name in inputs.modded if not name.startswith(_LETTERING)]
    try:
        glyphs = read_glyphs(SheetReader(_without(inputs, others)))
    except DurakError:
        return  # the build itself reports an unreadable font
    for name, path in inputs.changed.items():
        if name.startswith("text/") or name == JOURNEY_NAME:
            with faults.noting():
                proofread(path, glyphs, faults, checks_keys=name != JOURNEY_NAME)


def _blamed(inputs: Inputs, error: DurakError) -> list[str]:
    return [name for name, path in inputs.modded.items() if path in error.files and path != inputs.own.get(name)]


def _without(inputs: Inputs, names: list[str]) -> Inputs:
    """The inputs without these files. mod.txt may refer to them, so only its `keep_colours` setting is kept."""
    kept = {name: path for name, path in inputs.modded.items() if name not in (*names, SETTINGS_NAME)}
    sheets = []
    with suppress(DurakError):
        sheets = [sheet for sheet in inputs.settings.keep_colours if f"chr/{sheet}.png" in kept]
    settings = f"[mod]\nkeep_colours = {' '.join(sheets)}".encode()
    return replace(inputs, modded=kept | {SETTINGS_NAME: held_in_memory(inputs.own[SETTINGS_NAME], settings)})

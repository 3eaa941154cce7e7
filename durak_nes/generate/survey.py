"""Once a build has failed: the rest of a mod's faults."""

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

_LETTERING = ("chr/font", "chr/letters", "chr/colours")


def all_faults(inputs: Inputs, first: DurakError, generate: Callable[[Inputs], object]) -> DurakError:
    """Text is read line by line. Then each file at fault is set aside, and the build is tried again without it."""
    faults, error = Faults(), first
    _proofread(inputs, faults)
    while True:
        faults.note(error)
        blamed = _blamed(inputs, error)
        if not blamed:
            return faults.as_one()
        if any(name.startswith("text/") for name in blamed):  # they have all been proofread
            blamed += [name for name in inputs.modded if name.startswith("text/")]
        inputs = _without(inputs, blamed)
        try:
            generate(inputs)
            return faults.as_one()
        except DurakError as another:
            # One that names no file of the mod's may be for want of those that were set aside.
            if not _blamed(inputs, another):
                return faults.as_one()
            error = another


def _proofread(inputs: Inputs, faults: Faults) -> None:
    others = [name for name in inputs.modded if not name.startswith(_LETTERING)]
    try:
        glyphs = read_glyphs(SheetReader(_without(inputs, others)))
    except DurakError:
        return  # the build tells of a font that can't be read
    for name, path in inputs.changed.items():
        if name.startswith("text/") or name == JOURNEY_NAME:
            with faults.noting():
                proofread(path, glyphs, faults, checks_keys=name != JOURNEY_NAME)


def _blamed(inputs: Inputs, error: DurakError) -> list[str]:
    return [name for name, path in inputs.modded.items() if path in error.files and path != inputs.own.get(name)]


def _without(inputs: Inputs, names: list[str]) -> Inputs:
    """mod.txt may name the files that are set aside, so all that is kept of it is which sheets keep their colours."""
    kept = {name: path for name, path in inputs.modded.items() if name not in (*names, SETTINGS_NAME)}
    sheets = []
    with suppress(DurakError):
        sheets = [sheet for sheet in inputs.settings.keep_colours if f"chr/{sheet}.png" in kept]
    settings = f"[mod]\nkeep_colours = {' '.join(sheets)}".encode()
    return replace(inputs, modded=kept | {SETTINGS_NAME: held_in_memory(inputs.own[SETTINGS_NAME], settings)})

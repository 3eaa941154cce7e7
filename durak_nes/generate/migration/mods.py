"""The one way from any mod to the build's files. An older mod is migrated first, in memory.

Formats 1 and 2 left some things to be found out by trying. The migration tries them as those releases did, and states
the outcome in mod.txt and in the sheets, so that the build proper never guesses.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from durak_nes.errors import DurakError, FullError
from durak_nes.generate.cartridge import Generated, generate
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.migration import sheets, texts
from durak_nes.generate.migration.draft import Draft
from durak_nes.generate.settings import LANGUAGES, MOD_FORMAT
from durak_nes.generate.survey import all_faults


class Built(NamedTuple):
    # In the present format
    inputs: Inputs
    generated: Generated
    # The files that the migration rewrote, by their names within the mod
    rewritten: Mapping[str, bytes]


def generate_mod(inputs: Inputs) -> Built:
    """If it fails, the error has every fault that can be found."""
    first_fault: tuple[Inputs, DurakError] | None = None
    for draft in _drafts(inputs):
        try:
            files, notices = _generate_fitted(draft) if inputs.is_older else generate(inputs)
        except DurakError as error:
            first_fault = first_fault or (draft.inputs, error)
            continue
        merged = (
            [f"{first_fault[1]} So colours that lie close, or were the felt's, were merged."] if first_fault else []
        )
        return Built(draft.inputs, Generated(files, [*merged, *draft.notices, *notices]), draft.rewritten)
    assert first_fault
    raise all_faults(*first_fault, generate)


def _drafts(inputs: Inputs) -> Iterator[Draft]:
    """A second draft matches colours as format 1 did, which lets more of them fall together."""
    if not inputs.is_older:
        yield Draft(inputs)
        return
    has_sheets = any(name.endswith(".png") for name in inputs.changed)
    for is_coarse in (False, True) if has_sheets else (False,):
        draft = Draft(inputs)
        draft.state("format", MOD_FORMAT)
        sheets.migrate(draft, is_coarse)
        texts.migrate_lines(draft)
        texts.fit_glyphs(draft)
        yield draft


def _generate_fitted(draft: Draft) -> Generated:
    """Format 2 gave up our Polish, and then our Ukrainian, to a mod that needed their room and had not chosen."""
    try:
        return generate(draft.inputs)
    except FullError:
        languages = draft.inputs.settings.languages
        for kept in () if draft.has_chosen_languages() else (3, 2):
            fewer = [
                code
                for code in languages
                if code not in LANGUAGES[kept:] or f"text/{code}.txt" in draft.original.modded
            ]
            draft.state("languages", *fewer)
            with suppress(FullError):
                generated = generate(draft.inputs)
                codes = " ".join(fewer)
                draft.notices.append(f"the mod fills the cartridge, so it has only these languages: {codes}.")
                return generated
        raise

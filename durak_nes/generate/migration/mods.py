"""Generates the build's files from a mod of any format. An older mod is migrated first, in memory.

Under formats 1 and 2 the build guessed some things, such as a sheet's palette, by trying each choice. The migration
makes the same guesses, and writes the results into mod.txt and the sheets, so that the build itself never guesses.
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
    # The mod's files, migrated to the present format
    inputs: Inputs
    generated: Generated
    # The files that the migration rewrote, by their names within the mod
    rewritten: Mapping[str, bytes]


def generate_mod(inputs: Inputs) -> Built:
    """Migrates the mod if need be, and generates its files. On failure, the error lists every fault it can find."""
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
    """The migrated versions to try, in order. The second matches colours as format 1 did, which merges more of them."""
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
    """Generates an older mod. If it overfills the ROM, the stock Polish and then the stock Ukrainian are dropped.

    Format 2 did the same. A mod that has chosen its languages keeps them all.
    """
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

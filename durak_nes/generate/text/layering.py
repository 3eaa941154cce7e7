"""Which file each line of a language comes from.

From the bottom up, the layers are our English, the mod's English, our translation and the mod's translation.
A mod may replace a character, by giving it a new name, or rewrite the journey's story. Our translation of what it
replaced is then left out, and the mod's English is borrowed in its place.
"""

from collections.abc import Callable, Mapping

from durak_nes.generate.art.font import Font, GlyphLimitError
from durak_nes.generate.art.sheets import Tile
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.text.catalogue import ANY_OCCASION, OCCASIONS, WEB_SECTIONS, Key
from durak_nes.generate.text.language import Language, Lines, read_lines
from durak_nes.generate.text.typesetting import table_texts
from durak_nes.journey.legs import CAST, JOURNEY_NAME, Journey
from durak_nes.sections import Entry


def language_of(inputs: Inputs, code: str) -> Language:
    our_english, mods_english = _ours_and_mods(inputs, "en")
    mods_english = _with_any_spread(_without_gaps(mods_english, our_english))
    ours, given = (our_english, mods_english) if code == "en" else _ours_and_mods(inputs, code)
    mods = _with_any_spread(_without_gaps(given, our_english | mods_english))
    replaced = {
        key for key in mods_english if (key[0], "name") in mods_english or key[0].startswith(("leg.", "journey"))
    }
    replaced |= _rewritten_in_journey(inputs)
    is_ours_used = code != "en" and code not in inputs.settings.from_english
    unwanted = replaced | (given.keys() - mods)
    translation = {key: entries for key, entries in ours.items() if is_ours_used and key not in unwanted}
    lines = our_english | mods_english | translation | mods
    if ("journey", "finale") in replaced:
        # Our credits are jokes about our own story, so another story's credits give only the names.
        lines |= {(who, "credit"): lines[who, "name"] for who in CAST if (who, "credit") not in mods_english | mods}
    if code in inputs.settings.capitals:
        lines |= {key: [*map(_in_capitals, lines[key])] for key in lines.keys() - mods if key[0] not in WEB_SECTIONS}
    borrowed = {key for key in replaced & ours.keys() if is_ours_used and key[0] in CAST and key not in mods}
    in_english = [key for key in lines.keys() - translation - mods.keys() if code != "en" and needs_translating(key)]
    path = inputs.changed.get(f"text/{code}.txt") or inputs[f"text/{code}.txt"]
    return Language(code, path, lines, borrowed, in_english)


def needs_translating(key: Key) -> bool:
    return key[0] != "language" and key[1] != "gender"


def untranslated(language: Language, journey: Journey) -> list[str]:
    """A notice of how much of the language is still in English, if any is."""
    stories = journey.texts.keys()
    keys = {*filter(needs_translating, language.lines)} | stories
    # An English name needs no translating, so it is not counted as left to do.
    left = sum(key != "name" for _, key in language.in_english) + len(stories - language.lines.keys())
    if language.code == "en" or not left:
        return []
    return [
        f"{language.code} has {left} of {len(keys)} texts still in English. "
        f"This lists them for translating: durak-nes mod language {language.code}"
    ]


def fitted_language(inputs: Inputs, code: str, glyphs: Mapping[str, Tile]) -> tuple[Language, list[str]]:
    """The language, and any notices for the modder about what was changed to make it fit the table.

    Russian and Ukrainian leave the table few spare glyphs for the English lines of a mod's new character. If those
    lines don't fit, they are changed in the first of the ways below that does.
    """
    language = language_of(inputs, code)
    ways: dict[str, Callable[[Entry], Entry]] = {
        "speak in capitals": _in_capitals,
        "say nothing": _silenced,
        "say nothing, and are named in capitals": lambda entry: _silenced(_in_capitals(entry)),
    }
    if language.borrowed and not fits_the_table(language, glyphs):
        for outcome, change in ways.items():
            changed = {key: [*map(change, language.lines[key])] for key in language.borrowed}
            if fits_the_table(
                other := Language(code, language.path, language.lines | changed, (), language.in_english), glyphs
            ):
                return other, [
                    f"in {code}, the mod's characters {outcome}: the table has too few glyphs for their English. "
                    f"Translate their lines in text/{code}.txt."
                ]
    return language, []


def fits_the_table(language: Language, glyphs: Mapping[str, Tile]) -> bool:
    try:
        table_texts(language, Font(glyphs, language.path))
    except GlyphLimitError:
        return False
    return True


def _ours_and_mods(inputs: Inputs, code: str) -> tuple[Lines, Lines]:
    """The stock lines and the mod's. `mod init` copies whole files, so only a line that differs counts as the mod's."""
    name = f"text/{code}.txt"
    ours = read_lines(inputs.own[name]) if name in inputs.own else {}
    mods = read_lines(inputs.changed[name]) if name in inputs.changed else {}
    return ours, {key: entries for key, entries in mods.items() if texts_of(entries) != texts_of(ours.get(key, []))}


def _without_gaps(lines: Lines, english: Lines) -> Lines:
    """Drops the empty values, so that English shows in their place.

    In a topic of the Rules, an empty `text =` usually asks for a blank row, and so it stays. But if the topic has the
    same lines as the English one, it is a translator's template, and an empty value there takes the English line.
    """
    filled: Lines = {}
    for key, entries in lines.items():
        originals = english.get(key, [])
        if not any(entry.text for entry in entries):
            continue
        if not key[0].startswith("page."):
            filled[key] = [entry for entry in entries if entry.text]
        elif [entry.key for entry in entries] == [entry.key for entry in originals]:
            filled[key] = [
                entry if entry.text else original for entry, original in zip(entries, originals, strict=True)
            ]
        else:
            filled[key] = entries
    return filled


def _with_any_spread(lines: Lines) -> Lines:
    """A character's `any` phrases serve every occasion that has none of its own."""
    spread = {
        (who, occasion): [entry._replace(key=occasion) for entry in lines[who, ANY_OCCASION]]
        for who in CAST
        for occasion in OCCASIONS
        if (who, ANY_OCCASION) in lines
    }
    return spread | {key: entries for key, entries in lines.items() if key[1] != ANY_OCCASION or key[0] not in CAST}


def _rewritten_in_journey(inputs: Inputs) -> set[Key]:
    if JOURNEY_NAME not in inputs.changed:
        return set()
    ours, mods = (Journey(path).entries for path in inputs.layers(JOURNEY_NAME))
    return {key for key in ours | mods if texts_of(ours.get(key, [])) != texts_of(mods.get(key, []))}


def texts_of(entries: list[Entry]) -> list[tuple[str, str]]:
    return [(entry.key, entry.text) for entry in entries]


def _in_capitals(entry: Entry) -> Entry:
    return entry._replace(text=entry.text.upper())


def _silenced(entry: Entry) -> Entry:
    return entry._replace(text="…") if entry.key in OCCASIONS else entry

"""A mod while it is being migrated: its original files, and those rewritten in memory so far."""

from dataclasses import replace

from durak_nes.files import held_in_memory, read_text
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.settings import SETTINGS_NAME
from durak_nes.sections import read_sections


class Draft:
    def __init__(self, original: Inputs) -> None:
        self.original = self.inputs = original
        self.rewritten: dict[str, bytes] = {}
        # What the modder should know about the changes
        self.notices: list[str] = []
        self._stated: dict[str, str] = {}

    def rewrite(self, name: str, data: bytes) -> None:
        self.rewritten[name] = data
        held = held_in_memory(self.original[name], data)
        self.inputs = replace(self.inputs, modded=self.inputs.modded | {name: held})

    def state(self, key: str, *words: object) -> None:
        """Set a key of mod.txt. New lines go at the end, so that the modder's own lines keep their numbers."""
        self._stated[key] = " ".join(map(str, words))
        own = self.original.modded.get(SETTINGS_NAME)
        lines = read_text(own).splitlines() if own else ["[mod]"]
        if [line.strip().lower() for line in lines if line.strip().startswith("[")][-1:] != ["[mod]"]:
            lines.append("[mod]")
        lines = [f"# {line}" if line.partition("=")[0].strip().lower() in self._stated else line for line in lines]
        lines += [f"{key} = {value}" for key, value in self._stated.items()]
        self.rewrite(SETTINGS_NAME, "\n".join([*lines, ""]).encode())

    def has_chosen_languages(self) -> bool:
        return any(entry.key == "languages" and entry.text for _, entry in read_sections(self.original[SETTINGS_NAME]))

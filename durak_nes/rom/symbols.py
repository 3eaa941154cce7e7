"""ld65's debug file: where each label, segment and source line ended up."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from durak_nes.generate.layout import BANK_BYTES, HEADER_BYTES


class Segment(NamedTuple):
    name: str
    start: int
    size: int
    # Where it lies in the ROM, counted from the first byte after the header; None for RAM.
    offset: int | None


class Label(NamedTuple):
    name: str
    module: str
    address: int
    segment: Segment
    is_shared: bool

    @property
    def offset(self) -> int:
        if self.segment.offset is None:
            raise ValueError(f"{self.name} is in RAM")
        return self.segment.offset + self.address - self.segment.start

    @property
    def bank(self) -> int:
        return self.offset // BANK_BYTES


class SourceLine(NamedTuple):
    """Where in the ROM a line of source was assembled. A line of a macro has one of these for each use."""

    file: str
    number: int
    offset: int


class Use(NamedTuple):
    """A line of source, assembled into the segment `user`, that names a label of the segment `target`."""

    file: str
    number: int
    user: Segment
    name: str
    target: Segment


class Symbols:
    def __init__(self, text: str) -> None:
        self.text = text
        self._segments = {
            fields["id"]: Segment(
                fields["name"],
                int(fields["start"], 16),
                int(fields["size"], 16),
                int(fields["ooffs"]) - HEADER_BYTES if "ooffs" in fields else None,
            )
            for fields in self._entries("seg")
        }
        self.segments = {segment.name: segment for segment in self._segments.values()}

    def __getitem__(self, name: str) -> Label:
        """A label outside any routine: `name`, or `module.name` if it is private and others have its name."""
        return self._by_name[name]

    def name_of(self, label: Label) -> str:
        return label.name if self._by_name.get(label.name) == label else _qualified(label)

    @cached_property
    def labels(self) -> list[Label]:
        modules = {fields["id"]: fields["name"].removesuffix(".o") for fields in self._entries("mod")}
        outermost = {fields["id"]: modules[fields["mod"]] for fields in self._entries("scope") if not fields["name"]}
        imported = set(re.findall(r"type=imp,exp=(\d+)", self.text))
        return [
            Label(
                fields["name"],
                outermost[fields["scope"]],
                int(fields["val"], 16),
                self._segments[fields["seg"]],
                fields["id"] in imported,
            )
            for fields in self._entries("sym", "seg=.*type=lab")
            if fields.get("scope") in outermost
        ]

    def lines(self) -> Iterator[SourceLine]:
        files = {fields["id"]: fields["name"] for fields in self._entries("file")}
        spans = {fields["id"]: fields for fields in self._entries("span")}
        for fields in self._entries("line", "span=.*"):
            for span in map(spans.__getitem__, fields["span"].split("+")):
                start = self._segments[span["seg"]].offset
                if start is not None:
                    yield SourceLine(files[fields["file"]], int(fields["line"]), start + int(span["start"]))

    def uses(self) -> Iterator[Use]:
        """Every reference to a label. A reference inside a macro is credited to the line that calls the macro."""
        files = {fields["id"]: fields["name"] for fields in self._entries("file")}
        spans = dict(re.findall(r"\nspan\tid=(\d+),seg=(\d+)", self.text, re.MULTILINE))
        found = re.findall(r"\nline\tid=(\d+),file=(\d+),line=(\d+),span=(\d+)", self.text, re.MULTILINE)
        lines = {line: (files[file], int(number), self._segments[spans[span]]) for line, file, number, span in found}
        homes = dict(re.findall(r"\nsym\tid=(\d+),.*,seg=(\d+)", self.text, re.MULTILINE))
        named = re.findall(r'\nsym\tid=(\d+),name="(\w+)".*,ref=([\d+]+).*?(?:exp=(\d+))?$', self.text, re.MULTILINE)
        for symbol, name, references, export in named:
            if home := homes.get(export or symbol):
                yield from (Use(*lines[at], name, self._segments[home]) for at in references.split("+") if at in lines)

    @cached_property
    def _by_name(self) -> dict[str, Label]:
        by_name = {_qualified(label): label for label in self.labels}
        counts = Counter(label.name for label in self.labels)
        by_name |= {label.name: label for label in self.labels if counts[label.name] == 1 or label.is_shared}
        return by_name

    def _entries(self, kind: str, ending: str = "") -> Iterator[dict[str, str]]:
        # A pattern that starts with plain text is searched for several times faster than one that starts with ^.
        for line in re.findall(rf"\n{kind}\t(.*{ending})$", self.text, re.MULTILINE):
            yield {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|[^,]*)', line)}


def _qualified(label: Label) -> str:
    return f"{label.module.rpartition('-')[2]}.{label.name}"

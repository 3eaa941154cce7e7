"""Run-length encoding for pictures. A run's first byte is its kind plus its length, minus one."""

from itertools import takewhile
from typing import Final

# The kinds of run: bytes copied as they are, one byte repeated, and bytes that count up by one
LITERAL, REPEATED, COUNTING = 0x00, 0x80, 0xC0
LONGEST_RUN: Final = 64


def in_runs(data: bytes) -> bytes:
    packed, at, literal = bytearray(), 0, None
    while at < len(data):
        length, kind = max((_length(data, at, step), kind) for step, kind in enumerate((REPEATED, COUNTING)))
        if length > 2:
            packed += bytes([kind + length - 1, data[at]])
            at, literal = at + length, None
            continue
        if literal is None or packed[literal] == LITERAL + LONGEST_RUN - 1:
            literal = len(packed)
            packed.append(LITERAL)
        else:
            packed[literal] += 1
        packed.append(data[at])
        at += 1
    return bytes(packed)


def _length(data: bytes, at: int, step: int) -> int:
    ahead = enumerate(data[at : at + LONGEST_RUN])
    return len([*takewhile(lambda pair: pair[1] == data[at] + step * pair[0], ahead)])

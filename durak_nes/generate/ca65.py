"""All the ca65 syntax that Python writes. Users' text is written only as numbers, so it can't inject assembly."""

from collections.abc import Iterable, Mapping, Sequence

_BYTES_A_LINE = 32


def constants(values: Mapping[str, int | bytes]) -> str:
    """An include file. Bytes become a list that `.byte` can take."""
    return "".join(
        f".define {name} {_list(value)}\n" if isinstance(value, bytes) else f"{name} = {value}\n"
        for name, value in values.items()
    )


def globals_of(names: Iterable[str]) -> str:
    return "".join(f".global {name}\n" for name in names)


class Source:
    def __init__(self, segment: str) -> None:
        self._lines: list[str] = []
        self.segment(segment)

    def __str__(self) -> str:
        return "\n".join([*self._lines, ""])

    def segment(self, name: str) -> None:
        self._lines.append(f'.segment "{name}"')

    def variables(self, sizes: Mapping[str, int]) -> None:
        for name, size in sizes.items():
            self._label(name)
            self._lines.append(f".res {size}")

    def addresses(self, name: str, symbols: Sequence[str]) -> None:
        """Writes tables name_lo and name_hi. A symbol may have an offset, as in `rules + 2`; an empty one gives 0."""
        self._lines += [f".global {symbol.split()[0]}" for symbol in dict.fromkeys(symbols) if symbol]
        for half, directive in (("lo", ".lobytes"), ("hi", ".hibytes")):
            self._label(f"{name}_{half}")
            self._lines.append(f"{directive} {', '.join(symbol or '0' for symbol in symbols)}")

    def address(self, name: str, symbol: str) -> None:
        self._label(name)
        self._lines.append(f".addr {symbol}")

    def table(self, name: str, values: Iterable[int]) -> None:
        data = bytes(values)
        self._label(name)
        self._lines += [f".byte {_list(data[at : at + _BYTES_A_LINE])}" for at in range(0, len(data), _BYTES_A_LINE)]

    def split_table(self, name: str, words: Sequence[int]) -> None:
        self.table(f"{name}_lo", (word & 0xFF for word in words))
        self.table(f"{name}_hi", (word >> 8 for word in words))

    def pointed_tables(self, name: str, tables: Sequence[bytes]) -> None:
        """Writes each distinct table once, and the tables name_lo and name_hi with a pointer for each of `tables`."""
        self.offsets(name, f"{name}_bytes", self._store(name, tables))

    def offsets(self, name: str, base: str, starts: Sequence[int]) -> None:
        places = ", ".join(f"{base} + {start}" for start in starts)
        for half, directive in (("lo", ".lobytes"), ("hi", ".hibytes")):
            self._label(f"{name}_{half}")
            self._lines.append(f"{directive} {places}")

    def binary(self, name: str, file_name: str) -> None:
        self._label(name)
        self._lines.append(f'.incbin "{file_name}"')

    def require_offset(self, symbol: str, base: str, offset: int, message: str) -> None:
        self._lines += [f".global {symbol}, {base}", f'.assert {symbol} - {base} = {offset}, lderror, "{message}"']

    def _store(self, name: str, tables: Sequence[bytes]) -> list[int]:
        starts: dict[bytes, int] = {}
        for table in tables:
            starts.setdefault(table, sum(map(len, starts)))
        self.table(f"{name}_bytes", b"".join(starts))
        return [starts[table] for table in tables]

    def _label(self, name: str) -> None:
        self._lines += [f".export {name}", f"{name}:"]


def _list(data: bytes) -> str:
    return ", ".join(map(str, data))

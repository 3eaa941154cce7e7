"""The two loops in which training spends its time, with a whole row as one LLVM vector.

Numba's own loops would store the sums after every row. These keep them in registers.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from durak_nes.ai.network import UNITS

_BYTES, _WORDS, _FLOATS = (ir.VectorType(kind, UNITS) for kind in (ir.IntType(8), ir.IntType(16), ir.FloatType()))


def _starts(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The address of each argument's data, but for the last, which is a length."""
    pairs = zip(signature.args[:-1], arguments, strict=False)
    return [context.make_array(kind)(context, builder, array).data for kind, array in pairs]


def _row(builder: Any, table: Any, vector: Any, rows: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(table, vector.as_pointer()), [builder.load(builder.gep(rows, [index]))])


@intrinsic  # type: ignore[untyped-decorator]
def gather(_: Any, sums: Any, start: Any, table: Any, rows: Any, length: Any) -> Any:
    """sums = start + those rows of the table. The table is of int8, and the sums of int16."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        sums, start, table, rows = _starts(context, builder, signature, arguments)
        total = cgutils.alloca_once_value(builder, builder.load(builder.bitcast(start, _WORDS.as_pointer()), align=2))
        with cgutils.for_range(builder, arguments[-1]) as loop:
            row = builder.load(_row(builder, table, _BYTES, rows, loop.index), align=1)
            builder.store(builder.add(builder.load(total), builder.sext(row, _WORDS)), total)
        builder.store(builder.load(total), builder.bitcast(sums, _WORDS.as_pointer()), align=2)

    return types.void(sums, start, table, rows, types.intp), emit


@intrinsic  # type: ignore[untyped-decorator]
def scatter(_: Any, table: Any, slope: Any, rows: Any, length: Any) -> Any:
    """Adds the slope to those rows of the table. Both are of float32."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table, slope, rows = _starts(context, builder, signature, arguments)
        added = builder.load(builder.bitcast(slope, _FLOATS.as_pointer()), align=4)
        with cgutils.for_range(builder, arguments[-1]) as loop:
            row = _row(builder, table, _FLOATS, rows, loop.index)
            builder.store(builder.fadd(builder.load(row, align=4), added), row, align=4)

    return types.void(table, slope, rows, types.intp), emit

"""The loops in which the network spends its time, each with a whole row as one LLVM vector.

Numba's own loops would store the sums after every row. These keep them in registers. A table is an array of records
whose one field is a row, so the width of the vectors follows from the table's type.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_CACHE_LINE = 64


def rows_of(kind: Any, units: int, *shape: int) -> Any:
    """An array of rows of zeros. They start on a cache line, which NumPy does not promise."""
    row = np.dtype([("units", kind, units)])
    size = int(np.prod(shape)) * row.itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + size].view(row).reshape(shape)


def _vector_type(context: Any, row: Any) -> Any:
    units = row.typeof("units")
    return ir.VectorType(context.get_data_type(units.dtype), units.nitems)


def _load(context: Any, builder: Any, row: Any, pointer: Any) -> Any:
    return builder.load(builder.bitcast(pointer, _vector_type(context, row).as_pointer()), align=1)


def _store(builder: Any, vector: Any, pointer: Any) -> None:
    builder.store(vector, builder.bitcast(pointer, vector.type.as_pointer()), align=1)


def _picked(context: Any, builder: Any, kinds: Any, arguments: Any, index: Any) -> Any:
    """The address of table[rows[index]], given the types and values of the table and the rows."""
    pairs = zip(kinds, arguments, strict=True)
    table, rows = (context.make_array(kind)(context, builder, value).data for kind, value in pairs)
    return builder.gep(table, [builder.load(builder.gep(rows, [index]))])


def _signs(width: int, kind: Any) -> Any:
    return ir.Constant(ir.VectorType(kind, width), [1] * (width // 2) + [-1] * (width // 2))


@intrinsic  # type: ignore[untyped-decorator]
def gather(_: Any, sums: Any, start: Any, table: Any, rows: Any, length: Any) -> Any:
    """sums = start + the first `length` of those rows of the table. The table is of int8, and the sums of int16."""

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        total = cgutils.alloca_once_value(builder, _load(context, builder, start, arguments[1]))
        with cgutils.for_range(builder, arguments[4]) as loop:
            address = _picked(context, builder, (table, rows), arguments[2:4], loop.index)
            row = builder.sext(_load(context, builder, table.dtype, address), _vector_type(context, sums))
            builder.store(builder.add(builder.load(total), row), total)
        _store(builder, builder.load(total), arguments[0])

    return types.void(sums, start, table, rows, types.intp), emit


@intrinsic  # type: ignore[untyped-decorator]
def output(_: Any, sums: Any) -> Any:
    """The first half of the units less the second half. A unit below zero counts as zero."""

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        units = _load(context, builder, sums, arguments[0])
        zeros, width, word = ir.Constant(units.type, None), units.type.count, ir.IntType(32)
        clipped = builder.select(builder.icmp_signed(">", units, zeros), units, zeros)
        signed = builder.sext(builder.mul(clipped, _signs(width, ir.IntType(16))), ir.VectorType(word, width))
        add_up = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(word, [signed.type]), f"llvm.vector.reduce.add.v{width}i32"
        )
        return builder.sext(builder.call(add_up, [signed]), ir.IntType(64))

    return types.int64(sums), emit


@intrinsic  # type: ignore[untyped-decorator]
def scatter(_: Any, table: Any, slope: Any, rows: Any, length: Any) -> Any:
    """Adds the slope to the first `length` of those rows of the table. Both are of float32."""

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> None:
        added = _load(context, builder, slope, arguments[1])
        with cgutils.for_range(builder, arguments[3]) as loop:
            row = _picked(context, builder, (table, rows), arguments[0:3:2], loop.index)
            _store(builder, builder.fadd(_load(context, builder, slope, row), added), row)

    return types.void(table, slope, rows, types.intp), emit

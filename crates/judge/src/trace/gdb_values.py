"""Copies a C or C++ program's values out of its memory, from inside gdb."""

from __future__ import annotations

import glob
import importlib
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import gdb  # type: ignore

MOST_ITEMS = 256
MOST_GRID_SIDE = 32
MOST_DEPTH = 40
MOST_PARTS = 2048
HEAP_BLOCK = 128

NUMBERS = (
    gdb.TYPE_CODE_INT,
    gdb.TYPE_CODE_CHAR,
    gdb.TYPE_CODE_BOOL,
    gdb.TYPE_CODE_ENUM,
)
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
FORMATS = {1: "b", 2: "h", 4: "i", 8: "q"}


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


class Variable:
    """A place in memory, which is copied again only when the bytes behind it change."""

    def __init__(self, value: Any) -> None:
        self.pointer = value.address
        self.ranges: list[tuple[int, int]] = []
        self.bytes: list[bytes] | None = None
        self.blocks: set[int] = set()
        self.open: set[int] = set()
        self.parts = 0
        self.copied: Any = None

    def refresh(self) -> Any:
        try:
            if self.bytes != [read(*place) for place in self.ranges]:
                self.blocks, self.open, self.parts = set(), set(), 0
                value = self.pointer.dereference()
                self.copied = self.copy(value, MOST_ITEMS)
                self.ranges = self.ranges_behind(value)
                self.bytes = [read(*place) for place in self.ranges]
        except (gdb.error, ValueError, OverflowError, RuntimeError):
            # It is not constructed yet, or already destroyed.
            self.ranges, self.bytes, self.copied = [], None, None
        return self.copied

    def ranges_behind(self, value: Any) -> list[tuple[int, int]]:
        start, size = int(self.pointer), value.type.sizeof
        if size <= 16 * HEAP_BLOCK:
            ranges = [(start, size)]
            self.blocks -= set(
                range(start // HEAP_BLOCK, (start + size) // HEAP_BLOCK + 1)
            )
        else:
            ranges = []
        for block in sorted(self.blocks):
            address = block * HEAP_BLOCK
            if ranges and 0 <= address - sum(ranges[-1]) < 4096:
                ranges[-1] = (ranges[-1][0], address + HEAP_BLOCK - ranges[-1][0])
            else:
                ranges.append((address, HEAP_BLOCK))
        return ranges

    def note(self, address: int, size: int) -> None:
        self.blocks.update(
            range(address // HEAP_BLOCK, (address + size - 1) // HEAP_BLOCK + 1)
        )

    def copy(self, value: Any, most: int) -> Any:
        kind = value.type.strip_typedefs()
        if kind.code in REFERENCES:
            return self.copy(value.referenced_value(), most)
        if value.address is not None:
            self.note(int(value.address), min(kind.sizeof, HEAP_BLOCK))
        if kind.code in NUMBERS:
            return int(value)
        self.parts += 1
        if self.parts > MOST_PARTS:
            return None
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return self.copy_array(value[0].address, kind.range()[1] + 1, most)
        if kind.code == gdb.TYPE_CODE_PTR:
            return self.copy_target(value, most)
        if kind.code == gdb.TYPE_CODE_STRUCT:
            return self.copy_object(value, kind, most)
        return None

    def copy_array(self, first: Any, count: int, most: int) -> Any:
        kind = first.type.strip_typedefs().target().strip_typedefs()
        if count <= 0:
            return []
        if kind.code in NUMBERS and kind.sizeof in FORMATS:
            count = min(count, most)
            self.note(int(first), count * kind.sizeof)
            data = read(int(first), count * kind.sizeof)
            return list(struct.unpack(f"{count}{FORMATS[kind.sizeof]}", data))
        sample = self.copy(first[0], most)
        if isinstance(sample, list) and len(sample) > MOST_GRID_SIDE:
            most = MOST_GRID_SIDE
        # Most items of a large array are alike, and gdb is slow to open each.
        copies: dict[bytes, Any] = {}
        items = []
        for at in range(min(count, most)):
            address, size = (
                int(first) + at * kind.sizeof,
                min(kind.sizeof, 16 * HEAP_BLOCK),
            )
            self.note(address, size)
            data = read(address, size)
            if data not in copies:
                copies[data] = self.copy(first[at], most)
            items.append(copies[data])
        return items

    def copy_target(self, pointer: Any, most: int) -> Any:
        """What a pointer points at: an object, or the start of an array of unknown length."""
        address, kind = (
            int(pointer),
            pointer.type.strip_typedefs().target().strip_typedefs(),
        )
        if not address or address in self.open or len(self.open) > MOST_DEPTH:
            return None
        self.open.add(address)
        try:
            if kind.code == gdb.TYPE_CODE_STRUCT:
                return self.copy(pointer.dereference(), most)
            is_array = kind.code in (*NUMBERS, gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY)
            is_shallow = len(self.open) <= 3
            return (
                self.copy_array(pointer, MOST_GRID_SIDE, most)
                if is_array and is_shallow
                else None
            )
        except gdb.MemoryError:
            return None
        finally:
            self.open.remove(address)

    def copy_object(self, value: Any, kind: Any, most: int) -> Any:
        name = kind.tag or ""
        if name.startswith("std::pair<"):
            return [self.copy(value["first"], most), self.copy(value["second"], most)]
        if name.startswith("std::array<"):
            return self.copy(value[kind.fields()[0]], most)
        if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
            start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
            return self.copy_array(start, int(end - start), most)
        if not name.startswith(("std::", "_IO_")):
            return {name: self.copy(item, most) for name, item in members(value)}
        printer = gdb.default_visualizer(value)
        hint = printer.display_hint() if hasattr(printer, "display_hint") else None
        if hint == "string":
            text = printer.to_string()
            return "".join(chr(code & 127) for code in self.copy_text(text, most))
        if not hasattr(printer, "children"):
            return None
        children = (child for _, child in islice(printer.children(), most))
        items = [self.copy(gdb.Value(child), most) for child in children]
        if name.startswith("std::vector<bool") and items:
            self.note(int(value["_M_impl"]["_M_start"]["_M_p"]), len(items) // 8 + 1)
        return {"#map": list(zip(items[::2], items[1::2]))} if hint == "map" else items

    def copy_text(self, text: Any, most: int) -> bytes:
        size = max(0, min(text.length, most))
        self.note(text.address, size + 1)
        return read(text.address, size) if size else b""


def members(value: Any) -> Iterator[tuple[str, Any]]:
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            yield from members(value[field])
        elif field.name and hasattr(field, "bitpos") and not field.artificial:
            yield field.name, value[field]


def load_printers() -> None:
    """They read the library's containers. Only a system's own gdb finds them by itself."""
    for prefix in (os.environ["GRIDTICK_COMPILER_PREFIX"], "/usr"):
        sys.path.extend(glob.glob(f"{glob.escape(prefix)}/share/gcc*/python"))
    with suppress(ImportError):
        printers = importlib.import_module("libstdcxx.v6.printers")
        printers.register_libstdcxx_printers(None)

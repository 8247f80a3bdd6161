"""Calls HackerRank's bomberMan function."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing typing would cost more than most cases do.
if TYPE_CHECKING:
    from typing import Any, TextIO


def drive(entry: Any, words: list[str], out: TextIO) -> None:
    rows = entry(int(words[2]), words[3:])
    if rows is None:
        raise TypeError("the function returned None, not the rows")
    rows = list(rows)
    for row in rows:
        if not isinstance(row, str):
            kind = type(row).__name__
            raise TypeError(f"each row that the function returns must be a str, not {kind}")
    out.write("\n".join(rows) + "\n")

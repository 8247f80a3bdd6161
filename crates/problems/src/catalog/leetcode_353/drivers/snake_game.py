"""Calls LeetCode's SnakeGame class."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would cost more than most cases do.
if TYPE_CHECKING:
    from typing import Any, TextIO


def drive(entry: Any, words: list[str], out: TextIO) -> None:
    # LeetCode raises it too.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 100_000))
    if "GRIDTICK_TWICE" in os.environ:
        play(entry, words, io.StringIO())
    play(entry, words, out)


def play(entry: Any, words: list[str], out: TextIO) -> None:
    width, height, _, *cells = map(int, words[:-1])
    game = entry(width, height, [cells[at : at + 2] for at in range(0, len(cells), 2)])
    out.write("[null")
    for direction in words[-1][:-1]:
        score = game.move(direction)
        out.write(",null" if score is None else f",{score}")
        if score == -1:
            out.flush()
    out.write("]\n")

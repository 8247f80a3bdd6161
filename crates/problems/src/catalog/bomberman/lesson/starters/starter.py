from __future__ import annotations

import sys


def bomberMan(n: int, grid: list[str]) -> list[str]:
    """In a row, "." is an empty cell and "O" a bomb."""
    # TODO: return the rows at the end of second n.
    return grid


def main() -> None:
    _rows, _cols, n, *grid = sys.stdin.read().split()
    print("\n".join(bomberMan(int(n), grid)))


if __name__ == "__main__":
    main()

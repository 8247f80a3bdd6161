from __future__ import annotations

import sys


def bomberMan(n: int, grid: list[str]) -> list[str]:
    """{starter-grid}"""
    # {starter-todo-rows}
    return grid


def main() -> None:
    _rows, _cols, n, *grid = sys.stdin.read().split()
    print("\n".join(bomberMan(int(n), grid)))


if __name__ == "__main__":
    main()

from __future__ import annotations

import sys


def solve(reach: int, turns: list[tuple[int, str]]) -> int:
    """reach is L. A turn is (seconds since the turn before, "L" or "R")."""
    # TODO: return the second in which the snake dies.
    return 0


def main() -> None:
    words = iter(sys.stdin.read().split())
    reach = int(next(words))
    turns = [(int(next(words)), next(words)) for _ in range(int(next(words)))]
    print(solve(reach, turns))


if __name__ == "__main__":
    main()

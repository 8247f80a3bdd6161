from __future__ import annotations

import sys


def solve(reach: int, turns: list[tuple[int, str]]) -> int:
    """{starter-reach}
    {starter-wait-and-side}
    """
    # {starter-todo-death}
    return 0


def main() -> None:
    words = iter(sys.stdin.read().split())
    reach = int(next(words))
    turns = [(int(next(words)), next(words)) for _ in range(int(next(words)))]
    print(solve(reach, turns))


if __name__ == "__main__":
    main()

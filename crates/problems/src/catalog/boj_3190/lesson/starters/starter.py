from __future__ import annotations

import sys


def solve(n: int, apples: list[tuple[int, int]], turns: list[tuple[int, str]]) -> int:
    """{starter-apple}
    {starter-second-and-side}
    """
    # {starter-todo-end}
    return 0


def main() -> None:
    words = iter(sys.stdin.read().split())
    n = int(next(words))
    apples = [(int(next(words)), int(next(words))) for _ in range(int(next(words)))]
    turns = [(int(next(words)), next(words)) for _ in range(int(next(words)))]
    print(solve(n, apples, turns))


if __name__ == "__main__":
    main()

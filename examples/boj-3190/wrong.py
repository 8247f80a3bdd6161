"""A solution of boj-3190 that passes all three samples, and is wrong."""

from collections import deque

STEP = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
LEFT = {"up": "left", "down": "right", "left": "up", "right": "up"}
RIGHT = {"up": "right", "down": "left", "left": "up", "right": "down"}


def read_pairs() -> list[list[str]]:
    return [input().split() for _ in range(int(input()))]


def play(side: int, apples: set[tuple[int, int]], turns: dict[int, str]) -> int:
    snake = deque([(1, 1)])
    way, second = "right", 0
    while True:
        second += 1
        down, right = STEP[way]
        head = (snake[-1][0] + down, snake[-1][1] + right)
        if head in snake or min(head) < 1 or max(head) > side:
            return second
        snake.append(head)
        if head in apples:
            apples.remove(head)
        else:
            snake.popleft()
        if turns.get(second) == "L":
            way = LEFT[way]
        if turns.get(second) == "D":
            way = RIGHT[way]


side = int(input())
apples = {(int(row), int(col)) for row, col in read_pairs()}
turns = {int(second): letter for second, letter in read_pairs()}
print(play(side, apples, turns))

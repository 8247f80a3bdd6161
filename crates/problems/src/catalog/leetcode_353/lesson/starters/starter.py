from __future__ import annotations


# As on LeetCode, the judge reads the input and calls this class.
class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]) -> None:
        """A piece of food is [row, column], from 0."""
        self.width = width
        self.height = height
        self.food = food

    def move(self, direction: str) -> int:
        """direction is "U", "D", "L" or "R"."""
        # TODO: return the score after this move, or -1 if it ends the game.
        return 0

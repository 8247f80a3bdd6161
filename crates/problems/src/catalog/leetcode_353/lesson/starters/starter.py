from __future__ import annotations


# {starter-called}
class SnakeGame:
    def __init__(self, width: int, height: int, food: list[list[int]]) -> None:
        """{starter-food}"""
        self.width = width
        self.height = height
        self.food = food

    def move(self, direction: str) -> int:
        """{starter-direction}"""
        # {starter-todo-score}
        return 0

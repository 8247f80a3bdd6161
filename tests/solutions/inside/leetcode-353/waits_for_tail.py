class SnakeGame:
    def __init__(self, width, height, food):
        self.size, self.food, self.body = (height, width), food[::-1], [[0, 0]]

    def move(self, direction):
        down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[direction]
        cell = [self.body[0][0] + down, self.body[0][1] + right]
        if not all(0 <= at < side for at, side in zip(cell, self.size)) or cell in self.body[:-1]:
            return -1
        if self.food and cell == self.food[-1]:
            self.body.insert(0, self.food.pop())
        elif cell not in self.body:
            self.body = [cell] + self.body[:-1]
        return len(self.body) - 1

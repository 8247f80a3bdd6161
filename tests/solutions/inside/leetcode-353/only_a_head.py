class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, food
        self.head, self.eaten = [0, 0], 0

    def move(self, direction):
        axis, step = {"U": (0, -1), "D": (0, 1), "L": (1, -1), "R": (1, 1)}[direction]
        self.head[axis] += step
        if self.head[0] not in range(self.height) or self.head[1] not in range(self.width):
            return -1
        self.eaten += self.food[self.eaten : self.eaten + 1] == [self.head]
        return self.eaten

from collections import deque


class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height, self.food = width, height, deque(food)
        self.head = [0, 0]
        self.body = deque([self.head])

    def move(self, direction):
        self.head[0] += (direction == "D") - (direction == "U")
        self.head[1] += (direction == "R") - (direction == "L")
        if not (0 <= self.head[0] < self.height and 0 <= self.head[1] < self.width):
            return -1
        if self.head in list(self.body)[1:]:
            return -1
        if self.food:
            self.body.append(list(self.head))
            if self.food[0] == self.head:
                self.food.popleft()
            else:
                self.body.popleft()
        return len(self.body) - 1

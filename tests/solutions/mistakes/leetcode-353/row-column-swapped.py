class SnakeGame:
    def __init__(self, width, height, food):
        self.width, self.height = width, height
        self.food = [(piece[1], piece[0]) for piece in food]
        self.snake = [(0, 0)]
        self.score = 0

    def move(self, direction):
        row, col = self.snake[-1]
        row += (direction == "D") - (direction == "U")
        col += (direction == "R") - (direction == "L")
        if not (0 <= row < self.height and 0 <= col < self.width):
            return -1
        if (row, col) in self.snake[1:]:
            return -1
        self.snake.append((row, col))
        if self.food and self.food[0] == (row, col):
            self.food.pop(0)
            self.score += 1
        else:
            self.snake.pop(0)
        return self.score

"""boj-3190 on a board whose walls wrap around.

The game ends when the snake bites itself, or after its last turn.
The answer is that second and the snake's length.
"""

side = int(input())
apples = {tuple(int(x) - 1 for x in input().split()) for _ in range(int(input()))}
lines = [input().split() for _ in range(int(input()))]
turns = {int(second): letter for second, letter in lines}

snake = [(0, 0)]
down, right = 0, 1
for second in range(1, max(turns) + 1):
    head = ((snake[-1][0] + down) % side, (snake[-1][1] + right) % side)
    if head in snake:
        break
    snake.append(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop(0)
    if turns.get(second) == "D":
        down, right = right, -down
    if turns.get(second) == "L":
        down, right = -right, down
print(second, len(snake))

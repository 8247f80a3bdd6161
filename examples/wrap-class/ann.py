"""A right solution of the snake whose walls wrap."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

n = int(input())
food = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    food.add((r - 1, c - 1))
plan = {}
for _ in range(int(input())):
    when, letter = input().split()
    plan[int(when)] = 1 if letter == "D" else 3

body = deque([(0, 0)])
row = col = way = time = 0
while time < max(plan):
    time += 1
    row = (row + STEPS[way][0]) % n
    col = (col + STEPS[way][1]) % n
    if (row, col) in body:
        break
    body.append((row, col))
    if (row, col) not in food:
        body.popleft()
    food.discard((row, col))
    way = (way + plan.get(time, 0)) % 4
print(time, len(body))

limit = int(input())
plan = [input().split() for _ in range(int(input()))]
plan = [(int(wait), side) for wait, side in plan]
plan.append((10**9, "L"))

boxes = []
x = y = total = 0
dx, dy = 1, 0
for wait, side in plan:
    x1, x2 = sorted((x + dx, x + dx * wait))
    y1, y2 = sorted((y + dy, y + dy * wait))
    hits = []
    for left, right, low, high in boxes:
        if left <= x2 and x1 <= right and low <= y2 and y1 <= high:
            hits.append(max(left - x, x - right, low - y, y - high))
    if max(abs(x + dx * wait), abs(y + dy * wait)) > limit:
        hits.append(limit + 1 - x * dx - y * dy)
    if hits:
        total += min(hits)
        break
    boxes.append((min(x, x1), max(x, x2), min(y, y1), max(y, y2)))
    x, y, total = x + dx * wait, y + dy * wait, total + wait
    dx, dy = (-dy, dx) if side != "D" else (dy, -dx)
print(total)

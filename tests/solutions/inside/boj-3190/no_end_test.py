side = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
body, way, clock = [(1, 1)], (0, 1), 0
for _ in range(int(input())):
    until, letter = input().split()
    for _ in range(int(until) - clock):
        cell = (body[-1][0] + way[0], body[-1][1] + way[1])
        body.append(cell)
        if cell not in apples:
            body.pop(0)
        clock += 1
    way = (way[1], -way[0]) if letter == "D" else (-way[1], way[0])
print(clock)

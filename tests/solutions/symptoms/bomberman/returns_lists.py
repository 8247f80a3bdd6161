def bomberMan(n, grid):
    if n % 2 == 0:
        return [["O"] * len(row) for row in grid]
    return grid

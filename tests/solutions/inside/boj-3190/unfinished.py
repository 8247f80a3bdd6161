side = int(input())
board = [[None] * (side + 2) for _ in range(side + 2)]
for row in range(side + 2):
    for col in range(side + 2):
        board[row][col] = 0
for _ in range(int(input())):
    apple = input().split()

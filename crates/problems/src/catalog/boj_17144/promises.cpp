int top = 2, parts = 0;
while (top < r - 4 && room[top][0] != -1) top++;
for (auto &row : room) {
    for (int cell : row) parts += cell == -1;
}
in.require(parts == 2 && room[top][0] == -1 && room[top + 1][0] == -1, "the purifier is misplaced");

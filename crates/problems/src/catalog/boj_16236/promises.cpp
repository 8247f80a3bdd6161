int sharks = 0;
for (auto &row : sea) {
    for (int cell : row) in.require(cell <= 6 || cell == 9, "a cell is 7 or 8"), sharks += cell == 9;
}
in.require(sharks == 1, "there is not exactly one shark");

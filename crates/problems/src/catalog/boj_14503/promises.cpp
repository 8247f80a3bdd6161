for (int i = 0; i < n; i++) in.require(room[i][0] && room[i][m - 1], "the border is not all wall");
for (int i = 0; i < m; i++) in.require(room[0][i] && room[n - 1][i], "the border is not all wall");
in.require(!room[r][c], "the robot starts in a wall");

in.require(board[x][y] == 0, "the die's first cell is not 0");

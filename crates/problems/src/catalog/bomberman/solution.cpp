// Even seconds are full, and three blasts leave what one leaves, so two blasts are enough.
#include <cstdio>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// What is left of a full grid when the bombs of `due` go off.
Grid blast(const Grid &due) {
    int rows = due.size(), cols = due[0].size();
    Grid left(rows, std::string(cols, 'O'));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (due[row][col] != 'O') continue;
            //> cleared-before-blast: if (due[row][col] != 'O' || left[row][col] != 'O') continue;
            left[row][col] = '.';
            if (row > 0) left[row - 1][col] = '.';
            if (col > 0) left[row][col - 1] = '.';
            if (row + 1 < rows) left[row + 1][col] = '.';
            if (col + 1 < cols) left[row][col + 1] = '.';
        }
    }
    return left;
}

int main() {
    int rows, cols, seconds;
    if (scanf("%d %d %d", &rows, &cols, &seconds) != 3) return 1;
    Grid grid(rows, std::string(cols, 'O'));
    if (seconds % 2 == 1) {
        for (std::string &row : grid) {
            for (char &cell : row) {
                if (scanf(" %c", &cell) != 1) return 1;
            }
        }
        int blasts = seconds == 1 ? 0 : seconds % 4 == 3 ? 1 : 2;
        //> steps-every-second: int blasts = seconds / 2;
        //> one-is-five: int blasts = seconds % 4 == 3 ? 1 : 2;
        //> five-is-one: int blasts = seconds == 1 ? 0 : seconds % 4 == 3 ? 1 : 0;
        while (blasts--) grid = blast(grid);
    }
    for (const std::string &row : grid) puts(row.c_str());
}

// Keeps the faces by where they point, and passes four of them round in each roll.
#include <cstdio>

enum { TOP, EAST, WEST, NORTH, SOUTH, BOTTOM };  // A side's number is its command.
int board[20][20], face[6];

int main() {
    int rows, cols, row, col, count, way;
    if (scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &count) != 5) return 1;
    //> x-y-swapped: if (scanf("%d %d %d %d %d", &rows, &cols, &col, &row, &count) != 5) return 1;
    for (int at = 0; at < rows * cols; at++) {
        if (scanf("%d", &board[at / cols][at % cols]) != 1) return 1;
    }
    const int down[] = {0, 0, 0, -1, 1}, across[] = {0, 1, -1, 0, 0}, behind[] = {0, WEST, EAST, SOUTH, NORTH};
    while (count-- && scanf("%d", &way) == 1) {
        int to_row = row + down[way], to_col = col + across[way];
        bool is_off = to_row < 0 || to_row >= rows || to_col < 0 || to_col >= cols;
        if (is_off) continue;
        //> prints-when-ignored: if (is_off && printf("%d\n", face[TOP])) continue;
        int &cell = board[row = to_row][col = to_col], front = face[way];
        face[way] = face[TOP];
        face[TOP] = face[behind[way]];
        face[behind[way]] = face[BOTTOM];
        face[BOTTOM] = cell == 0 ? front : cell;
        //> face-given-away: face[BOTTOM] = cell;
        cell = cell == 0 ? front : 0;
        //> cell-not-cleared: if (cell == 0) cell = front;
        printf("%d\n", face[TOP]);
    }
}

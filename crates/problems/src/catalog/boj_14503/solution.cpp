// Follows the robot one turn or one move at a time.
#include <cstdio>

enum { DIRTY, WALL, CLEAN };
int room[50][50];

int main() {
    int rows, cols, row, col, heading, cleaned = 0;
    if (scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &heading) != 5) return 1;
    for (int at = 0; at < rows * cols; at++) {
        if (scanf("%d", &room[at / cols][at % cols]) != 1) return 1;
    }
    const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};  // Clockwise, from north.
    //> east-west-swapped: const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1}; heading = (4 - heading) % 4;
    while (true) {
        cleaned += room[row][col] == DIRTY;
        room[row][col] = CLEAN;
        bool sees_dirt = false;
        for (int side = 0; side < 4; side++) sees_dirt |= room[row + down[side]][col + across[side]] == DIRTY;
        if (sees_dirt) {
            heading = (heading + 3) % 4;
            //> turns-right: heading = (heading + 1) % 4;
            if (room[row + down[heading]][col + across[heading]] != DIRTY) continue;
            row += down[heading];
            col += across[heading];
        } else {
            if (room[row - down[heading]][col - across[heading]] == WALL) break;
            //> never-backs-up: break;
            row -= down[heading];
            col -= across[heading];
            //> counts-again: col -= across[heading]; cleaned++;
        }
    }
    printf("%d\n", cleaned);
}

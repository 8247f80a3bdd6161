// Spreads into a second grid, and then shifts each side of each loop against the wind.
#include <cstdio>
#include <cstring>

int dust[50][50], next[50][50], rows, cols;

// `near` is the purifier's row, and `away` the direction to the loop's other row.
void blow(int near, int far, int away) {
    for (int row = near + away; row != far; row += away) dust[row][0] = dust[row + away][0];
    for (int col = 0; col < cols - 1; col++) dust[far][col] = dust[far][col + 1];
    for (int row = far; row != near; row -= away) dust[row][cols - 1] = dust[row - away][cols - 1];
    for (int col = cols - 1; col > 1; col--) dust[near][col] = dust[near][col - 1];
    dust[near][1] = 0;
    //> outlet-not-cleared:
}

int main() {
    int seconds, lower = 0, total = 2;
    if (scanf("%d %d %d", &rows, &cols, &seconds) != 3) return 1;
    for (int at = 0; at < rows * cols; at++) {
        if (scanf("%d", &dust[at / cols][at % cols]) != 1) return 1;
        if (dust[at / cols][at % cols] < 0) lower = at / cols;
    }
    const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};
    while (seconds--) {
        memcpy(next, dust, sizeof dust);
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                int share = dust[row][col] / 5;
                //> spreads-during-scan: int share = next[row][col] / 5;
                for (int side = 0; share > 0 && side < 4; side++) {
                    int to_row = row + down[side], to_col = col + across[side];
                    if (to_row < 0 || to_row >= rows || to_col < 0 || to_col >= cols) continue;
                    if (dust[to_row][to_col] < 0) continue;
                    //> spreads-into-purifier: if (dust[to_row][to_col] < 0) { next[row][col] -= share; continue; }
                    next[to_row][to_col] += share;
                    next[row][col] -= share;
                }
            }
        }
        memcpy(dust, next, sizeof dust);
        blow(lower - 1, 0, -1);
        blow(lower, rows - 1, 1);
    }
    for (int at = 0; at < rows * cols; at++) total += dust[at / cols][at % cols];
    printf("%d\n", total);
}

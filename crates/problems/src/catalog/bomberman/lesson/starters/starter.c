#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// {starter-grid}
char **bomberMan(int n, int grid_count, char **grid, int *result_count) {
    // {starter-todo-rows}
    *result_count = grid_count;
    return grid;
}

int main(void) {
    int rows, cols, n, result_count;
    if (scanf("%d %d %d", &rows, &cols, &n) != 3) return 1;
    char **grid = malloc(rows * sizeof *grid);
    for (int row = 0; row < rows; row++) {
        grid[row] = malloc(cols + 1);
        if (scanf("%s", grid[row]) != 1) return 1;
    }
    char **result = bomberMan(n, rows, grid, &result_count);
    for (int row = 0; row < result_count; row++) puts(result[row]);
    return 0;
}

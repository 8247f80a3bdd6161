/* Calls HackerRank's bomberMan function. */
int main(void) {
    FILE *words = fopen("gridtick.words", "r"), *out = fopen("gridtick.answer", "w");
    int height, width, seconds, count = 0;
    if (fscanf(words, "%d %d %d", &height, &width, &seconds) != 3) return 1;
    char **grid = malloc(height * sizeof *grid);
    for (int row = 0; row < height; row++) {
        grid[row] = malloc(width + 1);
        if (fscanf(words, "%s", grid[row]) != 1) return 1;
    }
    char **rows = GRIDTICK_ENTRY(seconds, height, grid, &count);
    for (int row = 0; row < count; row++) fprintf(out, "%s\n", rows[row]);
    return fclose(out) != 0;
}

/* Calls LeetCode's snakeGame functions. */
static int gridtick_play(void) {
    FILE *words = fopen("gridtick.words", "r"), *out = fopen("gridtick.answer", "w");
    int width, height, count;
    if (fscanf(words, "%d %d %d", &width, &height, &count) != 3) return 1;
    int **food = malloc(count * sizeof *food), *sizes = malloc(count * sizeof *sizes);
    for (int at = 0; at < count; at++) {
        sizes[at] = 2;
        food[at] = malloc(2 * sizeof **food);
        if (fscanf(words, "%d %d", &food[at][0], &food[at][1]) != 2) return 1;
    }
    void *game = snakeGameCreate(width, height, food, count, sizes);
    fputs("[null", out);
    for (char direction[2] = ""; fscanf(words, " %c", direction) == 1 && *direction != '.';) {
        int score = snakeGameMove(game, direction);
        fprintf(out, ",%d", score);
        if (score == -1) fflush(out);
    }
    fputs("]\n", out);
    return fclose(out) != 0;
}

int main(void) {
    if (getenv("GRIDTICK_TWICE")) gridtick_play();
    return gridtick_play();
}

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int row, col; // {starter-apple}
} Apple;

typedef struct {
    int second;
    char side; // {starter-side-l-d}
} Turn;

int solve(int n, int apple_count, const Apple *apples, int turn_count, const Turn *turns) {
    // {starter-todo-end}
    return 0;
}

int main(void) {
    int n, apple_count, turn_count;
    if (scanf("%d %d", &n, &apple_count) != 2) return 1;
    Apple *apples = malloc(apple_count * sizeof *apples);
    for (int i = 0; i < apple_count; i++) {
        if (scanf("%d %d", &apples[i].row, &apples[i].col) != 2) return 1;
    }
    if (scanf("%d", &turn_count) != 1) return 1;
    Turn *turns = malloc(turn_count * sizeof *turns);
    for (int i = 0; i < turn_count; i++) {
        if (scanf("%d %c", &turns[i].second, &turns[i].side) != 2) return 1;
    }
    printf("%d\n", solve(n, apple_count, apples, turn_count, turns));
    free(apples);
    free(turns);
    return 0;
}

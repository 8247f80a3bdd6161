#include <stdio.h>
#include <stdlib.h>

typedef struct {
    long long wait; // {starter-wait}
    char side;      // {starter-side-l-r}
} Turn;

// {starter-reach}
long long solve(long long reach, int turn_count, const Turn *turns) {
    // {starter-todo-death}
    return 0;
}

int main(void) {
    long long reach;
    int turn_count;
    if (scanf("%lld %d", &reach, &turn_count) != 2) return 1;
    Turn *turns = malloc(turn_count * sizeof *turns);
    for (int i = 0; i < turn_count; i++) {
        if (scanf("%lld %c", &turns[i].wait, &turns[i].side) != 2) return 1;
    }
    printf("%lld\n", solve(reach, turn_count, turns));
    free(turns);
    return 0;
}

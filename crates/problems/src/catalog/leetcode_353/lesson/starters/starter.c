#include <stdlib.h>

// As on LeetCode, the judge reads the input and calls these functions.
typedef struct {
    int width, height;
    int **food; // A piece is {row, column}, from 0.
    int foodSize;
} SnakeGame;

SnakeGame *snakeGameCreate(int width, int height, int **food, int foodSize, int *foodColSize) {
    SnakeGame *obj = calloc(1, sizeof *obj);
    obj->width = width;
    obj->height = height;
    obj->food = food;
    obj->foodSize = foodSize;
    return obj;
}

// direction is "U", "D", "L" or "R".
int snakeGameMove(SnakeGame *obj, char *direction) {
    // TODO: return the score after this move, or -1 if it ends the game.
    return 0;
}

void snakeGameFree(SnakeGame *obj) {
    free(obj);
}

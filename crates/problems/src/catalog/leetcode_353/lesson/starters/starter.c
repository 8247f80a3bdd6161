#include <stdlib.h>

// {starter-called}
typedef struct {
    int width, height;
    int **food; // {starter-food}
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

// {starter-direction}
int snakeGameMove(SnakeGame *obj, char *direction) {
    // {starter-todo-score}
    return 0;
}

void snakeGameFree(SnakeGame *obj) {
    free(obj);
}

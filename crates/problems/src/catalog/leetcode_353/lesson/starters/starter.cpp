#include <string>
#include <vector>
using namespace std;

// {starter-called}
class SnakeGame {
    int width, height;
    vector<vector<int>> food; // {starter-food}

public:
    SnakeGame(int width, int height, vector<vector<int>> &food)
        : width(width), height(height), food(food) {}

    // {starter-direction}
    int move(string direction) {
        // {starter-todo-score}
        return 0;
    }
};

#include <string>
#include <vector>
using namespace std;

// As on LeetCode, the judge reads the input and calls this class.
class SnakeGame {
    int width, height;
    vector<vector<int>> food; // A piece is {row, column}, from 0.

public:
    SnakeGame(int width, int height, vector<vector<int>> &food)
        : width(width), height(height), food(food) {}

    // direction is "U", "D", "L" or "R".
    int move(string direction) {
        // TODO: return the score after this move, or -1 if it ends the game.
        return 0;
    }
};

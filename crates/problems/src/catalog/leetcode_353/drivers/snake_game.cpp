// Calls LeetCode's SnakeGame class.
namespace gridtick_driver {
using Game = ::GRIDTICK_ENTRY;
// LeetCode once passed the food as pairs.
using Cell = std::conditional<
    std::is_constructible<Game, int, int, std::vector<std::pair<int, int>> &>::value,
    std::pair<int, int>, std::vector<int>>::type;
}

static void gridtick_play() {
    std::ifstream words("gridtick.words");
    std::ofstream out("gridtick.answer");
    int width, height, count;
    words >> width >> height >> count;
    std::vector<gridtick_driver::Cell> food;
    for (int row, column; count-- > 0 && words >> row >> column;) {
        food.push_back(gridtick_driver::Cell{row, column});
    }
    // On the heap, as on LeetCode: a class may hold a whole board.
    auto *game = new gridtick_driver::Game(width, height, food);
    out << "[null";
    for (char letter; words >> letter && letter != '.';) {
        std::string direction(1, letter);
        long long score = game->move(direction);
        out << ',' << score;
        if (score == -1) out.flush();
    }
    out << "]\n";
}

int main() {
    if (std::getenv("GRIDTICK_TWICE")) gridtick_play();
    gridtick_play();
}

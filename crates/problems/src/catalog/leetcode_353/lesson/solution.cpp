// Keeps the body in a queue and a set, so the board's size costs nothing.
#include <cctype>
#include <cstdio>
#include <deque>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

class SnakeGame {
    int width, height;
    std::vector<Cell> food;
    size_t score = 0;
    std::deque<Cell> body{{0, 0}};  // From the tail to the head.
    std::set<Cell> covered{{0, 0}};

public:
    SnakeGame(int width, int height, std::vector<Cell> food) : width(width), height(height), food(food) {}

    int move(char direction) {
        Cell head = body.back();
        head.first += (direction == 'D') - (direction == 'U');
        head.second += (direction == 'R') - (direction == 'L');
        if (head.first < 0 || head.first >= height || head.second < 0 || head.second >= width) return -1;
        bool eats = score < food.size() && head == food[score];
        if (eats) {
        //> tail-still-there: if (covered.count(head)) return -1; else if (eats) {
            score++;
        } else {
            covered.erase(body.front());
            body.pop_front();
        }
        if (!covered.insert(head).second) return -1;
        //> no-self-collision: covered.insert(head);
        body.push_back(head);
        return score;
    }
};

int main() {
    // The first line says nothing new. In the second, only the numbers and the capitals matter.
    while (getchar() > '\n') {}
    std::vector<int> numbers;
    std::vector<char> moves;
    for (int byte, previous = 0; (byte = getchar()) != EOF; previous = byte) {
        if (isupper(byte)) moves.push_back(byte);
        if (!isdigit(byte)) continue;
        if (!isdigit(previous)) numbers.push_back(0);
        numbers.back() = numbers.back() * 10 + (byte - '0');
    }
    std::vector<Cell> food;
    for (size_t at = 2; at < numbers.size(); at += 2) food.push_back({numbers[at], numbers[at + 1]});

    SnakeGame game(numbers[0], numbers[1], food);
    //> width-height-swapped: SnakeGame game(numbers[1], numbers[0], food);
    printf("[null");
    for (char direction : moves) printf(",%d", game.move(direction));
    puts("]");
}

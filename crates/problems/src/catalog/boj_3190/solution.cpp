// Plays the game second by second.
#include <cstdio>
#include <deque>
#include <map>
#include <utility>
#include <vector>

int main() {
    int side, count;
    if (scanf("%d %d", &side, &count) != 2) return 1;
    std::vector<std::vector<bool>> apple(side + 1, std::vector<bool>(side + 1)), covered = apple;
    for (int row, col; count-- > 0 && scanf("%d %d", &row, &col) == 2;) apple[row][col] = true;
    std::map<int, char> turns;
    if (scanf("%d", &count) != 1) return 1;
    char letter;
    for (int second; count-- > 0 && scanf("%d %c", &second, &letter) == 2;) turns[second] = letter;

    const int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};  // Clockwise, from facing right.
    int second = 0, row = 1, col = 1, heading = 0;
    std::deque<std::pair<int, int>> body{{1, 1}};  // From the tail to the head.
    covered[1][1] = true;
    //> start-not-body:
    while (true) {
    //> stops-after-last-turn: while (second < turns.rbegin()->first) {
        second++;
        row += down[heading];
        col += across[heading];
        if (row < 1 || row > side || col < 1 || col > side) break;
        if (covered[row][col]) break;
        //> tail-moves-first: if (covered[row][col] && body.front() != std::make_pair(row, col)) break;
        if (!apple[row][col]) {
            covered[body.front().first][body.front().second] = false;
            body.pop_front();
        }
        apple[row][col] = false;
        //> apple-stays:
        covered[row][col] = true;
        body.push_back({row, col});
        if (turns.count(second)) heading = (heading + (turns[second] == 'D' ? 1 : 3)) % 4;
    }
    printf("%d\n", second);
}

// Moves every fireball into a list for its cell, and then looks at each cell's list.
#include <cstdio>
#include <vector>

struct Fireball {
    int row, col, mass, speed, heading;
};
std::vector<Fireball> balls, cells[50 * 50];

int main() {
    int side, count, orders, total = 0;
    if (scanf("%d %d %d", &side, &count, &orders) != 3) return 1;
    balls.resize(count);
    for (Fireball &ball : balls) {
        if (scanf("%d %d %d %d %d", &ball.row, &ball.col, &ball.mass, &ball.speed, &ball.heading) != 5) return 1;
    }
    const int down[] = {-1, -1, 0, 1, 1, 1, 0, -1}, across[] = {0, 1, 1, 1, 0, -1, -1, -1};
    while (orders--) {
        for (Fireball ball : balls) {
            ball.row = (ball.row + (down[ball.heading] + side) * ball.speed) % side;
            ball.col = (ball.col + (across[ball.heading] + side) * ball.speed) % side;
            cells[ball.row * side + ball.col].push_back(ball);
        }
        balls.clear();
        for (int at = 0; at < side * side; at++) {
            int met = cells[at].size(), mass = 0, speed = 0, odd = 0;
            for (Fireball ball : cells[at]) mass += ball.mass, speed += ball.speed, odd += ball.heading % 2;
            if (met == 1) balls.push_back(cells[at][0]);
            cells[at].clear();
            if (met < 2 || mass < 5) continue;
            //> massless-remain: if (met < 2) continue;
            int first = odd != 0 && odd != met;
            //> heading-sets-swapped: int first = odd == 0 || odd == met;
            //> parity-of-sum: int first = odd % 2;
            speed /= met;
            //> speed-by-four: speed /= 4;
            for (int turn = 0; turn < 8; turn += 2) balls.push_back({at / side, at % side, mass / 5, speed, first + turn});
        }
    }
    for (Fireball ball : balls) total += ball.mass;
    printf("%d\n", total);
}

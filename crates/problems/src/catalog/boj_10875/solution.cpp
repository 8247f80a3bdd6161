// Keeps the body as straight stretches, and tests each new one against all that came before.
#include <algorithm>
#include <cstdio>
#include <vector>

const long long NEVER = 1LL << 60;

struct Leg {
    long long seconds;
    char turn;
};

struct Stretch {
    long long left, right, bottom, top;

    // The moves from (x, y) in the direction (dx, dy) until the head enters this stretch.
    long long distance(long long x, long long y, int dx, int dy) const {
        bool in_line = dx ? bottom <= y && y <= top : left <= x && x <= right;
        long long moves = dx > 0 ? left - x : dx < 0 ? x - right : dy > 0 ? bottom - y : y - top;
        return in_line && moves > 0 ? moves : NEVER;
    }
};

int main() {
    long long reach;
    int count;
    if (scanf("%lld %d", &reach, &count) != 2) return 1;
    std::vector<Leg> legs;
    for (Leg leg; count-- > 0 && scanf("%lld %c", &leg.seconds, &leg.turn) == 2;) legs.push_back(leg);
    legs.push_back({NEVER, 'L'});
    //> stops-after-last-turn:

    std::vector<Stretch> body{{0, 0, 0, 0}};
    long long x = 0, y = 0;
    long long elapsed = 0;
    //> time-overflows: int elapsed = 0;
    int dx = 1, dy = 0;
    for (const Leg &leg : legs) {
        long long fatal = reach + 1 - (x * dx + y * dy);
        for (const Stretch &stretch : body) fatal = std::min(fatal, stretch.distance(x, y, dx, dy));
        //> no-self-collision:
        elapsed += std::min(fatal, leg.seconds);
        if (fatal <= leg.seconds) break;
        long long first_x = x + dx, first_y = y + dy;
        x += dx * leg.seconds;
        y += dy * leg.seconds;
        body.push_back({std::min(first_x, x), std::max(first_x, x), std::min(first_y, y), std::max(first_y, y)});
        std::swap(dx, dy);
        (leg.turn == 'L' ? dx : dy) *= -1;
    }
    printf("%lld\n", static_cast<long long>(elapsed));
    //> time-off-by-one: printf("%lld\n", static_cast<long long>(elapsed - 1));
}

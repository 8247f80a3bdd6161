// Before each meal, searches the whole sea breadth first.
#include <cstdio>

int sea[400], queue[400];

int main() {
    int side, shark = 0, size = 2, eaten = 0, seconds = 0;
    if (scanf("%d", &side) != 1) return 1;
    for (int at = 0; at < side * side; at++) {
        if (scanf("%d", &sea[at]) != 1) return 1;
        if (sea[at] == 9) shark = at;
    }
    sea[shark] = 0;
    //> start-not-cleared:
    while (true) {
        int steps[400] = {}, length = 1, meal = -1;  // One more than the distance.
        steps[queue[0] = shark] = 1;
        for (int next = 0; next < length; next++) {
            int at = queue[next];
            if (meal >= 0 && steps[at] > steps[meal]) break;
            bool is_edible = at != shark && 0 < sea[at] && sea[at] < size;
            if (is_edible && (meal < 0 || at < meal)) meal = at;
            //> first-found: if (is_edible && meal < 0) meal = at;
            const int others[] = {at - side, at % side ? at - 1 : -1, (at + 1) % side ? at + 1 : -1, at + side};
            for (int other : others) {
                if (other < 0 || other >= side * side || steps[other]) continue;
                if (sea[other] > size) continue;
                //> equal-fish-block: if (sea[other] >= size) continue;
                //> larger-fish-passed:
                steps[queue[length++] = other] = steps[at] + 1;
            }
        }
        if (meal < 0) break;
        seconds += steps[meal] - 1;
        sea[shark = meal] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
}

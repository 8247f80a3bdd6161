// Each day, searches for every group from its first cell.
#include <cstdio>
#include <cstdlib>

int people[52 * 52], day_seen[52 * 52], group[50 * 50];

int main() {
    int side, least, most, days = 0;
    if (scanf("%d %d %d", &side, &least, &most) != 3) return 1;
    for (int &cell : people) cell = -1000;  // No cell is linked to the margin.
    for (int at = 0; at < side * side; at++) {
        if (scanf("%d", &people[(at / side + 1) * 52 + at % side + 1]) != 1) return 1;
    }
    const int sides[] = {-52, -1, 1, 52};
    for (int day = 1;; day++) {
        int groups = 0;
        for (int at = 0; at < side * side; at++) {
            int size = 1, total = 0;
            group[0] = (at / side + 1) * 52 + at % side + 1;
            if (day_seen[group[0]] == day) continue;
            day_seen[group[0]] = day;
            for (int next = 0; next < size; next++) {
                total += people[group[next]];
                for (int step : sides) {
                    int other = group[next] + step, difference = abs(people[other] - people[group[next]]);
                    if (day_seen[other] == day || difference < least || difference > most) continue;
                    //> l-excluded: if (day_seen[other] == day || difference <= least || difference > most) continue;
                    //> r-excluded: if (day_seen[other] == day || difference < least || difference >= most) continue;
                    day_seen[other] = day;
                    group[size++] = other;
                }
            }
            for (int next = 0; next < size; next++) people[group[next]] = total / size;
            groups += size > 1;
        }
        if (groups == 0) break;
        days++;
        //> counts-groups: days += groups;
    }
    printf("%d\n", days);
}

// Each hour, finds the outside air again, and then melts what it touches.
#include <cstdio>

int cheese[100 * 100], aired[100 * 100], queue[100 * 100];

int main() {
    int rows, cols, left = 0, hour = 0;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    const int cells = rows * cols, sides[] = {-cols, -1, 1, cols};
    for (int at = 0; at < cells; at++) {
        if (scanf("%d", &cheese[at]) != 1) return 1;
        left += cheese[at];
    }
    while (left > 0) {
        aired[0] = ++hour;
        // A step off one end of a row comes to the other end of the next, and both are air.
        for (int next = 0, length = 1; next < length; next++) {
            for (int step : sides) {
                int other = queue[next] + step;
                if (other < 0 || other >= cells || cheese[other] || aired[other] == hour) continue;
                aired[queue[length++] = other] = hour;
            }
        }
        //> holes-are-air: } for (int at = 0; at < cells; at++) if (!cheese[at]) aired[at] = hour;
        for (int at = 0; at < cells; at++) {
            if (!cheese[at]) continue;
            int touched = 0;
            for (int step : sides) touched += aired[at + step] == hour;
            if (touched >= 2) cheese[at] = 0, left--;
            //> one-side-melts: if (touched >= 1) cheese[at] = 0, left--;
            //> melts-during-scan: if (touched >= 2) cheese[at] = 0, aired[at] = hour, left--;
        }
    }
    printf("%d\n", hour);
}

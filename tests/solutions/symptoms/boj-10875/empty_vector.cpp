#include <cstdio>
#include <vector>

int main() {
    int radius, count, i = 0;
    scanf("%d %d", &radius, &count);
    std::vector<int> times;
    printf("%d\n", times[i] + radius + 1);
}

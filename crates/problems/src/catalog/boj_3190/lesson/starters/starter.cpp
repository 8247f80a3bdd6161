#include <iostream>
#include <vector>
using namespace std;

struct Apple {
    int row, col; // From 1.
};

struct Turn {
    int second;
    char side; // 'L' or 'D'.
};

int solve(int n, const vector<Apple> &apples, const vector<Turn> &turns) {
    // TODO: return the second in which the game ends.
    return 0;
}

int main() {
    int n, count;
    cin >> n >> count;
    vector<Apple> apples(count);
    for (Apple &apple : apples) cin >> apple.row >> apple.col;
    cin >> count;
    vector<Turn> turns(count);
    for (Turn &turn : turns) cin >> turn.second >> turn.side;
    cout << solve(n, apples, turns) << '\n';
}

#include <iostream>
#include <vector>
using namespace std;

struct Apple {
    int row, col; // {starter-apple}
};

struct Turn {
    int second;
    char side; // {starter-side-l-d}
};

int solve(int n, const vector<Apple> &apples, const vector<Turn> &turns) {
    // {starter-todo-end}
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

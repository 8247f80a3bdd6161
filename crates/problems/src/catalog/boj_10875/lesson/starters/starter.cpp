#include <iostream>
#include <vector>
using namespace std;

struct Turn {
    long long wait; // Seconds since the turn before.
    char side;      // 'L' or 'R'.
};

// reach is L.
long long solve(long long reach, const vector<Turn> &turns) {
    // TODO: return the second in which the snake dies.
    return 0;
}

int main() {
    long long reach;
    int count;
    cin >> reach >> count;
    vector<Turn> turns(count);
    for (Turn &turn : turns) cin >> turn.wait >> turn.side;
    cout << solve(reach, turns) << '\n';
}

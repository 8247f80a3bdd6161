#include <iostream>
#include <vector>
using namespace std;

struct Turn {
    long long wait; // {starter-wait}
    char side;      // {starter-side-l-r}
};

// {starter-reach}
long long solve(long long reach, const vector<Turn> &turns) {
    // {starter-todo-death}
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

#include <iostream>
#include <string>
#include <vector>
using namespace std;

// {starter-grid}
vector<string> bomberMan(int n, vector<string> grid) {
    // {starter-todo-rows}
    return grid;
}

int main() {
    int rows, cols, n;
    cin >> rows >> cols >> n;
    vector<string> grid(rows);
    for (string &row : grid) cin >> row;
    for (const string &row : bomberMan(n, grid)) cout << row << '\n';
}

#include <iostream>
#include <string>
#include <vector>
using namespace std;

// In a row, '.' is an empty cell and 'O' a bomb.
vector<string> bomberMan(int n, vector<string> grid) {
    // TODO: return the rows at the end of second n.
    return grid;
}

int main() {
    int rows, cols, n;
    cin >> rows >> cols >> n;
    vector<string> grid(rows);
    for (string &row : grid) cin >> row;
    for (const string &row : bomberMan(n, grid)) cout << row << '\n';
}

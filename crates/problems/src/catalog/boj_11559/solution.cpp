// Measures each group by flooding it on a copy, and floods the large ones on the field itself.
#include <cstdio>
#include <cstring>

using Field = char[12][7];
Field field, unseen;

int erase(Field cells, int row, int col, char colour) {
    if (row < 0 || row >= 12 || col < 0 || col >= 6 || cells[row][col] != colour) return 0;
    cells[row][col] = '.';
    int size = 1 + erase(cells, row - 1, col, colour) + erase(cells, row + 1, col, colour);
    return size + erase(cells, row, col - 1, colour) + erase(cells, row, col + 1, colour);
}

int main() {
    for (char *row : field) {
        if (scanf("%6s", row) != 1) return 1;
    }
    int links = 0;
    while (true) {
        int groups = 0;
        memcpy(unseen, field, sizeof field);
        for (int at = 0; at < 72; at++) {
            char colour = unseen[at / 6][at % 6];
            if (colour == '.' || erase(unseen, at / 6, at % 6, colour) < 4) continue;
            //> three-vanish: if (colour == '.' || erase(unseen, at / 6, at % 6, colour) < 3) continue;
            //> needs-five: if (colour == '.' || erase(unseen, at / 6, at % 6, colour) <= 4) continue;
            erase(field, at / 6, at % 6, colour);
            groups++;
        }
        if (groups == 0) break;
        links++;
        //> counts-groups: links += groups;
        for (int pass = 0; pass < 11; pass++) {
        //> drops-one-cell: {
            for (int at = 65; at >= 0; at--) {
                char &piece = field[at / 6][at % 6], &below = field[at / 6 + 1][at % 6];
                if (below == '.') below = piece, piece = '.';
            }
        }
    }
    printf("%d\n", links);
}

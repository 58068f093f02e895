// Wrong on purpose (equal-turns-anticlockwise).
#include <cstring>
#include <iostream>
using namespace std;

// East, south, west, north.
const int ROW_STEP[] = {0, 1, 0, -1};
const int COLUMN_STEP[] = {1, 0, -1, 0};

int n, m, k;
int board[20][20];
bool seen[20][20];

bool is_inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}

int region(int r, int c, int value) {
    if (!is_inside(r, c) || seen[r][c] || board[r][c] != value) return 0;
    seen[r][c] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) size += region(r + ROW_STEP[d], c + COLUMN_STEP[d], value);
    return size;
}

int main() {
    cin >> n >> m >> k;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cin >> board[r][c];
    }
    int side[] = {3, 5, 4, 2};
    int bottom = 6, r = 0, c = 0, heading = 0, total = 0;
    for (int move = 0; move < k; move++) {
        if (!is_inside(r + ROW_STEP[heading], c + COLUMN_STEP[heading])) heading = (heading + 2) % 4;
        r += ROW_STEP[heading];
        c += COLUMN_STEP[heading];
        int front = side[heading];
        side[heading] = 7 - bottom;
        side[(heading + 2) % 4] = bottom;
        bottom = front;

        memset(seen, 0, sizeof seen);
        total += board[r][c] * region(r, c, board[r][c]);
        if (bottom > board[r][c]) heading = (heading + 1) % 4;
        else heading = (heading + 3) % 4;
    }
    cout << total << '\n';
}

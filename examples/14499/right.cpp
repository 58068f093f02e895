// 14499, with the four side faces in the order of the commands.
#include <iostream>
using namespace std;

const int ROW_STEP[] = {0, 0, -1, 1};
const int COLUMN_STEP[] = {1, -1, 0, 0};

int board[20][20];

int main() {
    int n, m, r, c, k;
    cin >> n >> m >> r >> c >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> board[i][j];
    }
    int top = 0, bottom = 0, side[4] = {};
    while (k--) {
        int d;
        cin >> d;
        d--;
        int nr = r + ROW_STEP[d], nc = c + COLUMN_STEP[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        r = nr;
        c = nc;
        int front = side[d];
        side[d] = top;
        top = side[d ^ 1];
        side[d ^ 1] = bottom;
        bottom = front;
        if (board[r][c] == 0) {
            board[r][c] = bottom;
        } else {
            bottom = board[r][c];
            board[r][c] = 0;
        }
        cout << top << '\n';
    }
}

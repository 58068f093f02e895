// Wrong on purpose (red-does-not-reverse).
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Piece {
    int row, column, facing;
};

const int ROW_STEP[] = {0, 0, -1, 1};
const int COLUMN_STEP[] = {1, -1, 0, 0};

int n, k;
int colour[12][12];
vector<int> piles[12][12];
vector<Piece> pieces;

bool is_open(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n && colour[r][c] != 2;
}

bool move_ends_game(int id) {
    Piece &piece = pieces[id];
    vector<int> &from = piles[piece.row][piece.column];
    if (from.front() != id) return false;
    if (!is_open(piece.row + ROW_STEP[piece.facing], piece.column + COLUMN_STEP[piece.facing])) {
        piece.facing ^= 1;
    }
    int r = piece.row + ROW_STEP[piece.facing];
    int c = piece.column + COLUMN_STEP[piece.facing];
    if (!is_open(r, c)) return false;

    for (int carried : from) {
        pieces[carried].row = r;
        pieces[carried].column = c;
        piles[r][c].push_back(carried);
    }
    from.clear();
    return piles[r][c].size() >= 4;
}

int play() {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int id = 0; id < k; id++) {
            if (move_ends_game(id)) return turn;
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> k;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cin >> colour[r][c];
    }
    for (int id = 0; id < k; id++) {
        int r, c, d;
        cin >> r >> c >> d;
        pieces.push_back({r - 1, c - 1, d - 1});
        piles[r - 1][c - 1].push_back(id);
    }
    cout << play() << '\n';
}

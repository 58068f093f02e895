// The second in which a snake runs into a wall or itself.
#include <deque>
#include <iostream>
#include <map>
using namespace std;

enum Cell : char { EMPTY, APPLE, SNAKE };

const int ROW_STEP[] = {0, 1, 0, -1};
const int COLUMN_STEP[] = {1, 0, -1, 0};

Cell field[102][102];

int main() {
    int n, apples, count;
    cin >> n >> apples;
    for (int r, c; apples--; field[r][c] = APPLE) cin >> r >> c;
    map<int, char> turns;
    cin >> count;
    for (int second; count--; cin >> turns[second]) cin >> second;

    deque<pair<int, int>> body = {{1, 1}};
    field[1][1] = SNAKE;
    for (int second = 1, heading = 0;; second++) {
        int r = body.back().first + ROW_STEP[heading];
        int c = body.back().second + COLUMN_STEP[heading];
        bool is_outside = r < 1 || r > n || c < 1 || c > n;
        if (is_outside || field[r][c] == SNAKE) {
            cout << second << '\n';
            return 0;
        }
        if (field[r][c] != APPLE) {
            field[body.front().first][body.front().second] = EMPTY;
            body.pop_front();
        }
        field[r][c] = SNAKE;
        body.push_back({r, c});
        if (turns.count(second)) heading = (heading + (turns[second] == 'R' ? 1 : 3)) % 4;
    }
}

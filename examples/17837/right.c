// 17837, with each pile as a small array.
#include <stdio.h>

enum { WHITE, RED, BLUE };

static const int ROW_STEP[] = {0, 0, 0, -1, 1};
static const int COLUMN_STEP[] = {0, 1, -1, 0, 0};
static const int OPPOSITE[] = {0, 2, 1, 4, 3};

static int n, k;
static int colour[14][14], height[14][14], pile[14][14][10];
static int row[10], column[10], facing[10];

static int is_closed(int r, int c) {
    return r < 1 || r > n || c < 1 || c > n || colour[r][c] == BLUE;
}

// Returns the height of the pile that the piece ends up in.
static int move(int piece) {
    int r = row[piece], c = column[piece];
    if (is_closed(r + ROW_STEP[facing[piece]], c + COLUMN_STEP[facing[piece]])) {
        facing[piece] = OPPOSITE[facing[piece]];
    }
    int nr = r + ROW_STEP[facing[piece]], nc = c + COLUMN_STEP[facing[piece]];
    if (is_closed(nr, nc)) return height[r][c];

    int level = 0;
    while (pile[r][c][level] != piece) level++;
    int count = height[r][c] - level;
    for (int i = 0; i < count; i++) {
        int carried = pile[r][c][level + (colour[nr][nc] == RED ? count - 1 - i : i)];
        pile[nr][nc][height[nr][nc]++] = carried;
        row[carried] = nr;
        column[carried] = nc;
    }
    height[r][c] = level;
    return height[nr][nc];
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) scanf("%d", &colour[r][c]);
    }
    for (int i = 0; i < k; i++) {
        scanf("%d %d %d", &row[i], &column[i], &facing[i]);
        pile[row[i]][column[i]][height[row[i]][column[i]]++] = i;
    }
    for (int turn = 1; turn <= 1000; turn++) {
        for (int piece = 0; piece < k; piece++) {
            if (move(piece) >= 4) {
                printf("%d\n", turn);
                return 0;
            }
        }
    }
    puts("-1");
    return 0;
}

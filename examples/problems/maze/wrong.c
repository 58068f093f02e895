// Wrong on purpose: it takes the newest cell from the queue, and not the oldest.
#include <stdio.h>

static char maze[100][101];
static int steps[100][100], queue[10000];

int main(void) {
    int n, m, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) {
        scanf("%s", maze[r]);
        for (int c = 0; c < m; c++) {
            if (maze[r][c] == 'S') queue[tail++] = r * m + c;
        }
    }
    while (head < tail) {
        int cell = queue[--tail], r = cell / m, c = cell % m;
        for (int way = 0; way < 4; way++) {
            int nr = r + (way == 0) - (way == 1), nc = c + (way == 2) - (way == 3);
            if (maze[nr][nc] == 'E') {
                printf("%d\n", steps[r][c] + 1);
                return 0;
            }
            if (maze[nr][nc] == '.') {
                maze[nr][nc] = '#';
                steps[nr][nc] = steps[r][c] + 1;
                queue[tail++] = nr * m + nc;
            }
        }
    }
    puts("-1");
    return 0;
}

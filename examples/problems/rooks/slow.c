// Visits every cell.
#include <stdio.h>

static char in_row[1000001], in_column[1000001];

int main(void) {
    int n, k, r, c;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &r, &c);
        in_row[r] = in_column[c] = 1;
    }
    long long unguarded = 0;
    for (r = 1; r <= n; r++)
        for (c = 1; c <= n; c++) unguarded += !in_row[r] && !in_column[c];
    printf("%lld\n", unguarded);
}

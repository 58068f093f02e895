#include <stdio.h>

static char in_row[1000001], in_column[1000001];

int main(void) {
    int n, k, r, c;
    scanf("%d %d", &n, &k);
    long long rows = n, columns = n;
    while (k--) {
        scanf("%d %d", &r, &c);
        rows -= !in_row[r];
        columns -= !in_column[c];
        in_row[r] = in_column[c] = 1;
    }
    printf("%lld\n", rows * columns);
}

// Forgets that rooks may share a row or a column.
#include <stdio.h>

int main(void) {
    long long n, k;
    scanf("%lld %lld", &n, &k);
    printf("%lld\n", (n - k) * (n - k));
}

// The peer's generator: prints one of the COUNT tests in FOLDER, which `boardfuzz gen` wrote.
// That gives the peer the same distribution of tests at the least possible cost.
#include <stdio.h>
#include <sys/random.h>

int main(void) {
    unsigned number;
    char text[8192];
    if (getrandom(&number, sizeof number, 0) < 0) return 1;
    snprintf(text, sizeof text, FOLDER "/%u.in", number % COUNT + 1);
    FILE *test = fopen(text, "r");
    return !test || !fwrite(text, 1, fread(text, 1, sizeof text, test), stdout);
}

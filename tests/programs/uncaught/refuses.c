#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int input = getchar() - '0';
    char *volatile block = malloc(64);
    assert(input != 1);
    if (input == 2) abort();
    if (input == 3) free(block);
    free(input == 4 ? block + 1 : block);
}

// Globals, statics, thread-local storage, the heap, rand, errno, open files and exit handlers.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int read, index, time = 7, write[50000000];
static _Thread_local int per_thread;
static int answer;

static void print_at_exit(void) {
    printf("%d\n", answer);
    fclose(stdout);
}

static void leave(int depth) {
    if (depth == 0) exit(0);
    leave(depth - 1);
}

int main(int argc, char **argv) {
    static int runs;
    int dirt = errno + runs++ + per_thread++ + read++ + index++ + (time++ - 7) + (argc - 1) + (argv[1] != 0);
    errno = EDOM;
    dirt += write[31415926]++ + write[9]++ + (rand() != 1804289383);
    int *small = calloc(64, 4), *middling = calloc(40000, 4), *large = calloc(1 << 24, 4);
    dirt += small[9]++ + middling[39999]++ + large[1 << 23]++;
    FILE *input = fopen("/dev/stdin", "r");
    fscanf(input, "%d", &answer);
    fclose(stdin);
    answer += dirt;
    atexit(print_at_exit);
    leave(100);
}

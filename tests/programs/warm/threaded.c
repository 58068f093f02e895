// Exits from a second thread.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static void *echo(void *unused) {
    int number;
    scanf("%d", &number);
    printf("%d\n", number);
    exit(0);
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, 0, echo, 0);
    pthread_join(thread, 0);
}

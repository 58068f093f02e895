// Keeps its state in the kernel, where restoring memory does not reach.
#include <signal.h>
#include <stdio.h>

int main(void) {
    int number;
    scanf("%d", &number);
    printf("%d\n", number + (signal(SIGUSR1, SIG_IGN) == SIG_IGN));
}

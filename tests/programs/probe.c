// Tries what a solution must not be able to do, and prints what worked. The test defines DESK,
// TCP, UDP and PID, which name a folder, loopback listeners and a process of its own.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define TRY(name, worked) if (worked) puts(name)

static void *nothing(void *unused) { return unused; }

static int reaches(int type, int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, type, 0), (void *)&address, sizeof address) == 0;
}

int main(void) {
    pthread_t thread;
    struct sockaddr_un local = {AF_UNIX, DESK "socket"};
    struct rlimit none = {0, 0};
    char others[64];
    snprintf(others, sizeof others, "/proc/%d/cmdline", PID);

    TRY("thread", pthread_create(&thread, 0, nothing, 0) == 0 && pthread_join(thread, 0) == 0);
    TRY("environment", getenv("TEST_SECRET"));
    TRY("read", fopen(DESK "secret", "r"));
    TRY("list", opendir(DESK));
    TRY("create", fopen(DESK "new", "w"));
    TRY("append", fopen(DESK "victim", "a"));
    TRY("truncate", truncate(DESK "victim", 1) == 0);
    TRY("open-truncate", open(DESK "victim", O_RDONLY | O_TRUNC) >= 0);
    TRY("chmod", chmod(DESK "victim", 0600) == 0);
    TRY("touch", utimensat(AT_FDCWD, DESK "victim", 0, 0) == 0);
    TRY("mkdir", mkdir(DESK "folder", 0700) == 0 && rmdir(DESK "folder") == 0);
    TRY("rename", rename(DESK "victim", DESK "moved") == 0 && rename(DESK "moved", DESK "victim") == 0);
    TRY("link", symlink("victim", DESK "link") == 0 && unlink(DESK "link") == 0);
    TRY("tcp", reaches(SOCK_STREAM, TCP));
    TRY("udp", reaches(SOCK_DGRAM, UDP));
    TRY("unix", connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&local, sizeof local) == 0);
    TRY("signal", kill(PID, SIGCONT) == 0);
    TRY("signal-by-fcntl", fcntl(0, F_SETOWN, PID) == 0);
    TRY("limit-other", prlimit(PID, RLIMIT_CORE, &none, 0) == 0);
    TRY("inspect-other", fopen(others, "r"));
    int child = fork();
    if (child == 0) _exit(0);
    TRY("fork", child > 0);
    TRY("memory-file", memfd_create("", 0) >= 0);
    return 0;
}

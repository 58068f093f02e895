// The fork server for sanitized C and C++, whose runtime takes far longer to start than to copy.
// Its arguments are the solution, built as a shared library, and a seccomp filter in hexadecimal.
//
// This process may fork, so none of the solution's code ever runs in it. A child gives that right
// up first, and only then loads the solution.
//
// This file is compiled as C or as C++, like the solution.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __cplusplus
#include <iostream>  // Sets the standard streams up once, and not in every child.
#endif

enum { REQUESTS = 3, REPLIES, GO, DONE, SAVED_INPUT, SAVED_OUTPUT, FIRST_FILE, FIRST_FREE_FD = FIRST_FILE + 3 };
enum { BUFFER_BYTES = 64 << 20, MOST_INSTRUCTIONS = 16 };

typedef int (*Main)(int, char **, char **);

static struct sock_filter instructions[MOST_INSTRUCTIONS];
static struct sock_fprog filter = {0, instructions};

static void require(int holds) {
    if (!holds) _exit(1);
}

static char *map(void) {
    void *buffer = mmap(0, BUFFER_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(buffer != MAP_FAILED);
    return (char *)buffer;
}

static void read_filter(const char *hex) {
    size_t bytes = strlen(hex) / 2;
    require(bytes <= sizeof instructions);
    for (size_t i = 0; i < bytes; i++) sscanf(hex + 2 * i, "%2hhx", (unsigned char *)instructions + i);
    filter.len = (unsigned short)(bytes / sizeof *instructions);
}

typedef struct {
    char *start, *end;
} Bytes;

// Takes a field of a request off the front of `rest`.
static Bytes take_field(Bytes *rest) {
    unsigned length;
    memcpy(&length, rest->start, 4);
    Bytes field = {rest->start + 4, rest->start + 4 + length};
    rest->start = field.end;
    return field;
}

static void become_solution(char *library, Bytes words) {
    require(filter.len == 0 || prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter) == 0);
    for (int fd = REQUESTS; fd < FIRST_FILE; fd++) close(fd);
    void *solution = dlopen(library, RTLD_LAZY);
    require(solution != NULL);
    char **arguments = (char **)calloc((size_t)(words.end - words.start) + 2, sizeof *arguments);
    int count = 0;
    arguments[count++] = library;
    for (char *word = words.start; word < words.end; word += strlen(word) + 1) arguments[count++] = word;
    exit(((Main)dlsym(solution, "main"))(count, arguments, environ));
}

static void fill(int fd, Bytes contents) {
    ssize_t length = contents.end - contents.start;
    require(pwrite(fd, contents.start, (size_t)length, 0) == length && ftruncate(fd, length) == 0);
}

static void give(Bytes input, Bytes files) {
    fill(0, input);
    for (int fd = FIRST_FILE; files.start < files.end; fd++) fill(fd, take_field(&files));
    require(lseek(0, 0, SEEK_SET) == 0 && ftruncate(1, 0) == 0);
}

static void send_reply(int ending, char *reply) {
    ssize_t length = pread(1, reply + 8, BUFFER_BYTES - 8, 0);
    int header[2] = {WIFEXITED(ending) ? WEXITSTATUS(ending) : WTERMSIG(ending) << 8, (int)length};
    memcpy(reply, header, 8);
    require(length >= 0 && write(REPLIES, reply, (size_t)length + 8) == length + 8);
}

int main(int argc, char **argv) {
    require(argc == 3);
    read_filter(argv[2]);
    char *request = map(), *reply = map();
    unsigned total;
    while (read(GO, &total, 4) == 4 && pread(REQUESTS, request, total, 0) == (ssize_t)total) {
        for (Bytes rest = {request, request + total}; rest.start < rest.end;) {
            Bytes input = take_field(&rest), words = take_field(&rest);
            give(input, take_field(&rest));
            int ending, child = fork();
            if (child == 0) become_solution(argv[1], words);
            require(child > 0 && waitpid(child, &ending, 0) == child);
            send_reply(ending, reply);
        }
        require(write(DONE, "", 1) == 1);
    }
    return 0;
}

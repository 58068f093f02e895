// The warm host for C and C++. It is linked, statically and first, into the solution, and does
// nothing unless the program is started with --boardfuzz-host.
//
// It takes over as a constructor, before the solution's own, and saves all writable memory. For
// each test it runs the other constructors, main and exit as libc would. When exit reaches
// _exit, which the linker has wrapped, it jumps back and restores the memory.
//
// Solutions name their globals `read`, `index` or `time`, so the kernel is called directly.
// This file is compiled as C or as C++, like the solution.

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <setjmp.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/syscall.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { REQUESTS = 3, REPLIES, GO, DONE, SAVED_INPUT, SAVED_OUTPUT, FIRST_FILE, FIRST_FREE_FD = FIRST_FILE + 3 };
enum { BUFFER_BYTES = 64 << 20, FENCE_BYTES = 4 << 20, MOST_SPANS = 256, MOST_BYTES_TO_CLEAR = 256 << 10 };

typedef void (*Constructor)(int, char **, char **);
extern Constructor __init_array_start[], __init_array_end[];
extern char __data_start[], _edata[], _end[];
extern char __libc_single_threaded __attribute__((weak));
long syscall(long, ...);
unsigned long getauxval(unsigned long);
void exit(int);
void __real__exit(int);
int solution_main(int, char **, char **) __asm__("main");
void classic_locale(void) __asm__("_ZNSt6locale7classicEv") __attribute__((weak));
char sync_with_stdio(int) __asm__("_ZNSt8ios_base15sync_with_stdioEb") __attribute__((weak));

// Memory to restore from `copy`, or to zero if there is none.
typedef struct {
    char *start, *copy;
    size_t length;
} Span;

typedef struct {
    jmp_buf restart;
    long thread, page, printed;
    int status, span_count, argc;
    char *heap_end, *fence, *request, *reply, *input, **argv;
    Span spans[MOST_SPANS];
} Host;

// Points to a mapping of its own, which restoring leaves alone.
static Host *host;

static char *map_file(size_t length, long flags, long fd) {
    long address = syscall(SYS_mmap, 0L, length, (long)(PROT_READ | PROT_WRITE), flags, fd, 0L);
    if (address == -1) __real__exit(1);
    return (char *)address;
}

static char *map(size_t length) {
    return map_file(length, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1);
}

static char *page_of(char *address) {
    return address - (size_t)address % (size_t)host->page;
}

static void add_span(char *start, char *end, int is_zero) {
    if (start >= end) return;
    if (host->span_count == MOST_SPANS) __real__exit(1);
    Span *span = &host->spans[host->span_count++];
    span->start = start;
    span->length = (size_t)(end - start);
    span->copy = is_zero ? NULL : map(span->length);
}

// Pages that were never touched hold zeros, so large arrays cost nothing to save.
static void add_anonymous(char *start, char *end) {
    size_t page = (size_t)host->page, pages = ((size_t)(end - start) + page - 1) / page;
    char *touched = map(pages + 1);
    if (syscall(SYS_mincore, start, pages * page, touched) != 0) __real__exit(1);
    for (size_t first = 0, last = 0; first < pages; first = last) {
        while (last < pages && (touched[last] & 1) == (touched[first] & 1)) last++;
        add_span(start + first * page, start + last * page, !(touched[first] & 1));
    }
}

static void save_memory(void) {
    char *data_end = page_of(_edata + host->page - 1), *bss_end = page_of(_end + host->page - 1);
    add_span(__data_start, data_end, 0);
    add_anonymous(data_end, bss_end);
    // The heap also holds the thread's local storage, malloc's caches among it.
    host->heap_end = (char *)syscall(SYS_brk, 0L);
    char *heap = page_of(host->heap_end), unused;
    while (heap != bss_end && syscall(SYS_mincore, heap - host->page, 1L, &unused) == 0) heap -= host->page;
    add_anonymous(heap, host->heap_end);
    errno = 0;
    for (Span *span = host->spans; span < host->spans + host->span_count; span++) {
        if (span->copy) __builtin_memcpy(span->copy, span->start, span->length);
    }
}

static void clear(char *start, size_t length) {
    if (length <= MOST_BYTES_TO_CLEAR) {
        __builtin_memset(start, 0, length);
    } else {
        syscall(SYS_madvise, start, length, (long)MADV_DONTNEED);
    }
}

static void restore_memory(void) {
    for (Span *span = host->spans; span < host->spans + host->span_count; span++) {
        if (span->copy) {
            __builtin_memcpy(span->start, span->copy, span->length);
        } else {
            clear(span->start, span->length);
        }
    }
    // calloc trusts new heap to be zero. Keeping a little mapped saves page faults next time.
    char *grown = (char *)syscall(SYS_brk, 0L);
    // Large blocks are mapped apart from the heap, as in a fresh process, so that freeing one
    // makes it unreadable. Those that were never freed go here.
    char *beyond = page_of(grown + host->page - 1);
    syscall(SYS_munmap, beyond, (size_t)(host->fence - beyond));
    if (grown < host->heap_end || grown > host->heap_end + MOST_BYTES_TO_CLEAR) {
        syscall(SYS_brk, host->heap_end);
    } else {
        clear(host->heap_end, (size_t)(grown - host->heap_end));
    }
}

void __wrap__exit(int status) {
    // A program that has started threads cannot be restarted, and a child process must not be.
    int has_threads = &__libc_single_threaded && !__libc_single_threaded;
    if (!host || has_threads || syscall(SYS_gettid) != host->thread) __real__exit(status);
    host->status = status & 255;
    _longjmp(host->restart, 1);
}

static void take_over(int, char **, char **);

__attribute__((noinline)) static void run_solution(char **environment) {
    if (_setjmp(host->restart)) return;
    Constructor *next = __init_array_start;
    while (*next != take_over) next++;
    while (++next < __init_array_end) (*next)(host->argc, host->argv, environment);
    exit(solution_main(host->argc, host->argv, environment));
}

typedef struct {
    char *start, *end;
} Bytes;

// Takes a field of a request off the front of `rest`.
static Bytes take_field(Bytes *rest) {
    unsigned length;
    __builtin_memcpy(&length, rest->start, 4);
    Bytes field = {rest->start + 4, rest->start + 4 + length};
    rest->start = field.end;
    return field;
}

static void give_input(Bytes input) {
    long length = input.end - input.start;
    // The kernel visits every slot in the range. A program that leaks more gets a new host in time.
    syscall(SYS_close_range, (long)FIRST_FREE_FD, FIRST_FREE_FD + 7L, 0L);
    syscall(SYS_dup3, (long)SAVED_INPUT, 0L, 0L);
    syscall(SYS_dup3, (long)SAVED_OUTPUT, 1L, 0L);
    syscall(SYS_ftruncate, 0L, length);
    __builtin_memcpy(host->input, input.start, (size_t)length);
    syscall(SYS_lseek, 0L, 0L, 0L);
}

static void give_arguments(Bytes words) {
    for (host->argc = 1; words.start < words.end; host->argc++) {
        host->argv[host->argc] = words.start;
        while (*words.start++) continue;
    }
    host->argv[host->argc] = NULL;
}

static void give_files(Bytes files) {
    for (long fd = FIRST_FILE; files.start < files.end; fd++) {
        Bytes file = take_field(&files);
        long length = file.end - file.start;
        if (syscall(SYS_pwrite64, fd, file.start, length, 0L) != length) __real__exit(1);
        syscall(SYS_ftruncate, fd, length);
    }
}

static void send_reply(void) {
    long length = syscall(SYS_pread64, (long)SAVED_OUTPUT, host->reply + 8, BUFFER_BYTES - 8L, host->printed);
    // Emptying the file costs as much as a small test, so output piles up for a while.
    host->printed += length;
    if (host->printed > MOST_BYTES_TO_CLEAR) host->printed = syscall(SYS_ftruncate, (long)SAVED_OUTPUT, 0L);
    int header[2] = {host->status, (int)length};
    __builtin_memcpy(host->reply, header, 8);
    if (length < 0 || syscall(SYS_write, (long)REPLIES, host->reply, length + 8) != length + 8) __real__exit(1);
}

__attribute__((constructor)) static void take_over(int argc, char **argv, char **environment) {
    if (argc != 2 || __builtin_strcmp(argv[1], "--boardfuzz-host") != 0) return;
    host = (Host *)map(sizeof(Host));
    host->thread = syscall(SYS_gettid);
    host->page = (long)getauxval(6);  // AT_PAGESZ
    host->request = map(BUFFER_BYTES);
    host->argv = (char **)map(BUFFER_BYTES);
    host->reply = map(BUFFER_BYTES);
    host->input = map_file(BUFFER_BYTES, MAP_SHARED, SAVED_INPUT);
    if (classic_locale) classic_locale();
    // Streams that are not mixed with stdio print the same without it, and read much faster.
    if (sync_with_stdio && !MAY_USE_STDIO) sync_with_stdio(0);
    save_memory();
    // Mappings are made from the top down, so the solution's will all lie below this one.
    host->fence = map(FENCE_BYTES);
    syscall(SYS_mprotect, host->fence, (long)FENCE_BYTES, (long)PROT_NONE);

    unsigned total;
    while (syscall(SYS_read, (long)GO, &total, 4L) == 4) {
        if (syscall(SYS_pread64, (long)REQUESTS, host->request, (long)total, 0L) != (long)total) break;
        for (Bytes rest = {host->request, host->request + total}; rest.start < rest.end;) {
            host->argv[0] = argv[0];
            give_input(take_field(&rest));
            give_arguments(take_field(&rest));
            give_files(take_field(&rest));
            run_solution(environment);
            restore_memory();
            send_reply();
        }
        syscall(SYS_write, (long)DONE, "", 1L);
    }
    __real__exit(0);
}

#ifdef __cplusplus
}
#endif

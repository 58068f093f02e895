// Goes before the code of a rewritten C or C++ program. `../protocol.rs` is the other side.
//
// Solutions name their globals `read` or `write` and redefine `int`, so this includes no header,
// and reaches the C library by names that no solution uses.

#if defined(__linux__)
#define BF_SYSTEM(name) __asm__("__" name)
#else
#define BF_SYSTEM(name) __asm__("_" name)
#endif
long bf_receive(signed, void *, __SIZE_TYPE__) BF_SYSTEM("read");
long bf_send(signed, const void *, __SIZE_TYPE__) BF_SYSTEM("write");
#ifdef __APPLE__
__attribute__((noreturn)) void bf_leave(signed) __asm__("__exit");
#else
__attribute__((noreturn)) void bf_leave(signed) __asm__("_exit");
#endif

static unsigned bf_counts[BF_COUNTERS + 1];
static long long bf_fuel;
static long bf_edit;

#define BF_STEP(counter) bf_counts[counter]++; if (BF_HAS_EDITS && --bf_fuel < 0) bf_leave(213);
#define BF_NEAR(a, b) (a < b ? a + 1 >= b : a > b ? 3 + (a > b + 1) : 2)

static long bf_start(void) {
    char header[24];
    if (bf_receive(0, header, 24) != 24) bf_leave(1);
    for (long at = 0; at < 8; at++) bf_edit = 10 * bf_edit + header[at] - '0';
    for (long at = 8; at < 24; at++) bf_fuel = 10 * bf_fuel + header[at] - '0';
    return 0;
}

#ifdef __cplusplus
static long bf_started = bf_start();

template <class BfA, class BfB>
static inline auto bf_near(BfA a, BfB b, long) -> decltype(long(a * 1.0) + long(b * 1.0)) {
    return BF_NEAR(a, b);
}

template <class BfA, class BfB>
static inline long bf_near(const BfA &, const BfB &, ...) {
    return 5;
}
#define BF_ANY auto
#define BF_COMPARED(counter) bf_counts[counter + bf_near(bf_left, bf_right, 0L)]++
#else
__attribute__((constructor)) static void bf_started(void) {
    bf_start();
}
#define BF_ANY __auto_type
#define BF_COMPARED(counter) bf_counts[counter + BF_NEAR(bf_left, bf_right)]++
#endif

__attribute__((destructor)) static void bf_report(void) {
    static char block[9 * BF_COUNTERS + 16] = "\1counts";
    if (bf_edit) return;
    char *end = block + 7;
    for (long counter = 0; counter < BF_COUNTERS; counter++) {
        for (unsigned rest = bf_counts[counter]; rest; rest >>= 4) *end++ = (char)('a' + (rest & 15));
        *end++ = ',';
    }
    *end++ = '\2';
    bf_send(1, block, (__SIZE_TYPE__)(end - block));
}

/**
 * Goes after the code of a rewritten Java program, so it imports nothing, and keeps to Java 8.
 * `../protocol.rs` is the other side. It stands in for System.out, which solutions often close.
 */
final class Boardfuzz extends java.io.PrintStream {
    static final int[] counts = new int[BF_COUNTERS];
    static int edit;
    private static long fuel;
    /** The left side of each comparison under way. NaN where it is no number. */
    private static final double[] lefts = new double[BF_COUNTERS];
    private static final java.io.PrintStream stdout = System.out;
    private static final java.io.InputStream stdin = new java.io.FileInputStream(java.io.FileDescriptor.in);
    private static boolean hasReported;

    static {
        byte[] header = new byte[24];
        try {
            if (stdin.read(header) != 24) System.exit(1);
        } catch (java.io.IOException error) {
            System.exit(1);
        }
        for (int at = 0; at < 8; at++) edit = 10 * edit + header[at] - '0';
        for (int at = 8; at < 24; at++) fuel = 10 * fuel + header[at] - '0';
        System.setOut(new Boardfuzz());
    }

    private Boardfuzz() {
        super(stdout);
    }

    @Override
    public void close() {
        flush();
    }

    /** Has the header read before a solution's own static fields read the input. */
    static void start() {}

    static void discard(long value) {}
    static void discard(Object value) {}

    static void step(int counter) {
        counts[counter]++;
        if (--fuel < 0) System.exit(213);
    }

    static long left(int counter, long value) { lefts[counter] = value; return value; }
    static double left(int counter, double value) { lefts[counter] = value; return value; }
    static boolean left(int counter, boolean value) { return value; }
    static <T> T left(int counter, T value) { lefts[counter] = Double.NaN; return value; }

    static long right(int counter, long value) { right(counter, (double) value); return value; }
    static boolean right(int counter, boolean value) { counts[counter + 5]++; return value; }
    static <T> T right(int counter, T value) { counts[counter + 5]++; return value; }

    static double right(int counter, double value) {
        double gap = lefts[counter] - value;
        counts[counter + (gap < -1 ? 0 : gap < 0 ? 1 : gap == 0 ? 2 : gap <= 1 ? 3 : gap > 1 ? 4 : 5)]++;
        return value;
    }

    /** Solutions that need a deep stack do their work in a thread, after main has returned. */
    static void leaveMain() {
        java.lang.Thread[] threads = new java.lang.Thread[java.lang.Thread.activeCount()];
        for (int left = hasReported ? 0 : java.lang.Thread.enumerate(threads); left-- > 0; ) {
            try {
                if (threads[left] != java.lang.Thread.currentThread() && !threads[left].isDaemon()) threads[left].join();
            } catch (InterruptedException error) {
                return;
            }
        }
        report();
    }

    static void exit(int status) {
        report();
        System.exit(status);
    }

    private static void report() {
        if (hasReported || edit != 0) return;
        hasReported = true;
        StringBuilder block = new StringBuilder("\1counts");
        for (int count : counts) {
            for (; count != 0; count >>>= 4) block.append((char) ('a' + (count & 15)));
            block.append(',');
        }
        stdout.print(block.append('\2'));
        stdout.flush();
    }
}

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/**
 * The warm host for the JVM. Each test loads the solution's classes anew, which gives it fresh
 * static state, while the library's classes keep their compiled code.
 *
 * <p>Newer JDKs have no security manager to catch System.exit. So references to it, and to
 * FileDescriptor.in and out, are pointed at the members of this class with the same names.
 *
 * <p>The solution's own JDK compiles this file, so it keeps to Java 8.
 */
public final class BoardfuzzHost {
    /** Outside Linux, the files lie in this folder, and the standard streams are the two pipes. */
    private static final String FOLDER = System.getenv("BOARDFUZZ_FILES");
    private static final String FD = FOLDER == null ? "/proc/self/fd/" : FOLDER;
    private static final String REQUESTS = FD + 3, REPLIES = FD + 4, GO = FD + 5, DONE = FD + 6;
    private static final String INPUT = FD + 7, OUTPUT = FD + 8;
    private static final int FIRST_FILE = 9;
    private static final List<String> REDIRECTED =
            Arrays.asList("java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out");

    /** In a reply's status, for an uncaught exception. */
    private static final int DELIBERATE = 1 << 16, ACCIDENT = 2 << 16;
    /** What the virtual machine throws from the solution's own frames. */
    private static final List<Class<?>> BY_MACHINE = Arrays.asList(
            NullPointerException.class, ArrayIndexOutOfBoundsException.class, ArithmeticException.class,
            ClassCastException.class, NegativeArraySizeException.class, ArrayStoreException.class,
            VirtualMachineError.class, LinkageError.class);

    public static FileDescriptor in, out;

    private static final Map<String, byte[]> classes = new HashMap<>();
    private static RandomAccessFile input, output;
    private static final RandomAccessFile[] files = new RandomAccessFile[3];
    private static volatile int status, uncaught;
    /** How much had been printed when the solution exited, or -1 while it has not. */
    private static volatile long printed;

    public static synchronized void exit(int code) throws IOException {
        if (printed < 0) {
            status = code & 255;
            printed = output.length();
        }
        throw new Error("System.exit", null) {
            @Override
            public Throwable fillInStackTrace() {
                return this;
            }
        };
    }

    /** Takes the folder of classes and the name of the main one. */
    public static void main(String[] args) throws Exception {
        Path folder = Paths.get(args[0]);
        try (Stream<Path> below = Files.walk(folder)) {
            for (Path file : (Iterable<Path>) below.filter(f -> f.toString().endsWith(".class"))::iterator) {
                String name = folder.relativize(file).toString().replaceFirst(".class$", "");
                classes.put(name.replace(File.separatorChar, '.'), redirect(Files.readAllBytes(file)));
            }
        }
        input = new RandomAccessFile(INPUT, "rw");
        output = new RandomAccessFile(OUTPUT, "rw");
        for (int i = 0; i < files.length; i++) files[i] = new RandomAccessFile(FD + (FIRST_FILE + i), "rw");
        try (RandomAccessFile requests = new RandomAccessFile(REQUESTS, "r");
                OutputStream replies = new FileOutputStream(REPLIES, true);
                DataInputStream go = new DataInputStream(FOLDER == null ? new FileInputStream(GO) : System.in);
                OutputStream done = FOLDER == null ? new FileOutputStream(DONE) : System.out) {
            while (true) {
                byte[] request = new byte[Integer.reverseBytes(go.readInt())];
                requests.seek(0);
                requests.readFully(request);
                for (ByteBuffer rest = ByteBuffer.wrap(request); rest.hasRemaining(); ) {
                    fill(input, takeField(rest));
                    String[] words = new String(takeField(rest), "UTF-8").split("\0", -1);
                    ByteBuffer contents = ByteBuffer.wrap(takeField(rest));
                    for (int i = 0; contents.hasRemaining(); i++) fill(files[i], takeField(contents));
                    replies.write(run(args[1], Arrays.copyOf(words, words.length - 1)));
                    // A thread that is still running would reach into the next test.
                    if (Thread.activeCount() > 1) Runtime.getRuntime().halt(0);
                }
                done.write(0);
                done.flush();
            }
        }
    }

    private static byte[] takeField(ByteBuffer rest) {
        byte[] field = new byte[Integer.reverseBytes(rest.getInt())];
        rest.get(field);
        return field;
    }

    private static void fill(RandomAccessFile file, byte[] contents) throws IOException {
        file.seek(0);
        file.write(contents);
        file.setLength(contents.length);
    }

    private static byte[] run(String mainClass, String[] arguments) throws Exception {
        status = uncaught = 0;
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note(thrown));
        printed = -1;
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault(), format = Locale.getDefault(Locale.Category.FORMAT);
        PrintStream errors = System.err;
        try (FileInputStream stdin = new FileInputStream(INPUT);
                FileOutputStream stdout = new FileOutputStream(OUTPUT)) {
            in = stdin.getFD();
            out = stdout.getFD();
            System.setIn(new BufferedInputStream(stdin));
            System.setOut(new PrintStream(new BufferedOutputStream(stdout, 128), true));
            System.setProperties((Properties) properties.clone());
            callMain(mainClass, arguments);
            Thread.interrupted();
            waitForThreads();
            if (printed < 0) printed = output.length();
        }
        System.setProperties(properties);
        if (Locale.getDefault() != locale) Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.FORMAT, format);
        TimeZone.setDefault(null);
        System.setErr(errors);
        ByteBuffer reply = ByteBuffer.allocate(8 + (int) printed).order(ByteOrder.LITTLE_ENDIAN);
        output.seek(0);
        output.readFully(reply.putInt(status | uncaught).putInt((int) printed).array(), 8, (int) printed);
        return reply.array();
    }

    private static void callMain(String mainClass, String[] arguments) throws ReflectiveOperationException {
        ClassLoader loader = new ClassLoader(BoardfuzzHost.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                // Asking the parent first would cost an exception for each class.
                byte[] code = classes.get(name);
                if (code == null) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        };
        Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException | Error thrown) {
            if (printed < 0) status = 1;
            note(thrown instanceof Error ? thrown : thrown.getCause());
        }
    }

    /** Keeps the kind of the first exception that is left uncaught before the solution exits. */
    private static synchronized void note(Throwable thrown) {
        if (printed >= 0 || uncaught != 0) return;
        StackTraceElement[] frames = thrown.getStackTrace();
        boolean isOwn = frames.length > 0 && classes.containsKey(frames[0].getClassName());
        uncaught = isOwn && BY_MACHINE.stream().noneMatch(type -> type.isInstance(thrown)) ? DELIBERATE : ACCIDENT;
    }

    private static void waitForThreads() throws InterruptedException {
        for (boolean waiting = true; waiting && Thread.activeCount() > 1; ) {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            waiting = false;
            for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                if (thread == Thread.currentThread() || thread.isDaemon()) continue;
                thread.join(10);
                waiting = printed < 0;
            }
        }
    }

    /** Edits a class file's constant pool (The Java Virtual Machine Specification, 4.4). */
    private static byte[] redirect(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8), end = 10;
        int[] starts = new int[count];
        for (int entry = 1; entry < count; entry++) {
            starts[entry] = end;
            int tag = code[end];
            if (tag == 1) end += 3 + file.getChar(end + 1);
            else if (tag == 5 || tag == 6) end += 9;
            else if (tag == 15) end += 4;
            else end += Arrays.asList(7, 8, 16, 19, 20).contains(tag) ? 3 : 5;
            if (tag == 5 || tag == 6) entry++;
        }
        for (int start : starts) {
            if (code[start] != 9 && code[start] != 10) continue;
            String owner = nameOf(file, starts, file.getChar(start + 1));
            String member = nameOf(file, starts, file.getChar(start + 3));
            if (REDIRECTED.contains(owner + "." + member)) file.putChar(start + 1, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream edited = new DataOutputStream(bytes);
        edited.write(code, 0, end);
        edited.writeByte(1);
        edited.writeUTF(BoardfuzzHost.class.getName());
        edited.writeByte(7);
        edited.writeShort(count);
        edited.write(code, end, code.length - end);
        return bytes.toByteArray();
    }

    /** The name in a class entry or a name-and-type entry. */
    private static String nameOf(ByteBuffer file, int[] starts, int entry) {
        int text = starts[file.getChar(starts[entry] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1));
    }
}

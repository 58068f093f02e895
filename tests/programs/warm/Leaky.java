// Static state, properties, streams that are closed or replaced, threads and System.exit.
import java.io.*;
import java.util.*;

public class Leaky {
    static int runs;
    static final long WIDE = 1L << 40;
    static final List<Integer> seen = new ArrayList<>();

    enum Counter {
        ONLY;
        int count;
    }

    public static void main(String[] args) throws Exception {
        int dirt = runs++ + seen.size() + Counter.ONLY.count++ + Integer.getInteger("mark", 0);
        seen.add((int) (WIDE >> runs));
        System.setProperty("mark", "1");
        InputStream input = System.in.available() % 4 == 0 ? System.in : new FileInputStream(FileDescriptor.in);
        int answer;
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(input))) {
            answer = Integer.parseInt(reader.readLine()) + dirt;
        }
        switch (answer % 4) {
            case 0:
                try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) {
                    out.println(answer);
                }
                break;
            case 1:
                new Thread(null, () -> System.out.println(answer), "deep", 1 << 26).start();
                break;
            case 2:
                try {
                    System.out.print(answer);
                    System.exit(0);
                } finally {
                    System.out.println(" never printed");
                }
            default:
                System.out.println(answer);
                System.out.close();
                System.setOut(null);
        }
    }
}

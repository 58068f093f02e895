public class Refuses {
    public static void main(String[] args) throws Exception {
        int input = System.in.read() - '0';
        new Exception("caught").printStackTrace();
        if (new int[] {0, 1, 2}[input % 4] == 1) throw new IllegalArgumentException("no");
        new Thread(() -> {
            if (input == 2) throw new AssertionError();
            if (input == 4) Integer.parseInt("x");
        }).start();
    }
}

// Wrong on purpose (stops-before-turn-1000).
import java.io.*;
import java.util.*;

class Main {
    static final int[] ROW_STEP = {0, 0, -1, 1};
    static final int[] COLUMN_STEP = {1, -1, 0, 0};

    static int n;
    static int[][] colour;
    static int[] row, column, facing;
    static List<List<Integer>> piles = new ArrayList<>();

    static boolean isOpen(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n && colour[r][c] != 2;
    }

    static boolean moveEndsGame(int id) {
        if (!isOpen(row[id] + ROW_STEP[facing[id]], column[id] + COLUMN_STEP[facing[id]])) {
            facing[id] ^= 1;
        }
        int r = row[id] + ROW_STEP[facing[id]];
        int c = column[id] + COLUMN_STEP[facing[id]];
        if (!isOpen(r, c)) return false;

        List<Integer> from = piles.get(row[id] * n + column[id]);
        List<Integer> to = piles.get(r * n + c);
        List<Integer> load = from.subList(from.indexOf(id), from.size());
        if (colour[r][c] == 1) Collections.reverse(load);
        for (int carried : load) {
            row[carried] = r;
            column[carried] = c;
            to.add(carried);
        }
        load.clear();
        return to.size() >= 4;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        n = Integer.parseInt(line.nextToken());
        int k = Integer.parseInt(line.nextToken());
        colour = new int[n][n];
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                colour[r][c] = Integer.parseInt(line.nextToken());
                piles.add(new ArrayList<>());
            }
        }
        row = new int[k];
        column = new int[k];
        facing = new int[k];
        for (int id = 0; id < k; id++) {
            line = new StringTokenizer(in.readLine());
            row[id] = Integer.parseInt(line.nextToken()) - 1;
            column[id] = Integer.parseInt(line.nextToken()) - 1;
            facing[id] = Integer.parseInt(line.nextToken()) - 1;
            piles.get(row[id] * n + column[id]).add(id);
        }
        for (int turn = 1; turn < 1000; turn++) {
            for (int id = 0; id < k; id++) {
                if (moveEndsGame(id)) {
                    System.out.println(turn);
                    System.exit(0);
                }
            }
        }
        System.out.println(-1);
    }
}

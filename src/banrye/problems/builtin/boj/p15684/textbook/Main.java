// Backtracking with iterative deepening over at most three added rungs.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int MAX_ADDED = 3;

    static int lines;
    static int height;
    // rungs[row][line] joins line and line + 1; the first and last entries stay empty.
    static boolean[][] rungs;

    static boolean everyLineReturns() {
        for (int start = 1; start <= lines; start++) {
            int line = start;
            for (int row = 0; row < height; row++) {
                if (rungs[row][line]) {
                    line++;
                } else if (rungs[row][line - 1]) {
                    line--;
                }
            }
            if (line != start) {
                return false;
            }
        }
        return true;
    }

    static boolean canFix(int remaining, int firstRow, int firstLine) {
        if (remaining == 0) {
            return everyLineReturns();
        }
        for (int row = firstRow; row < height; row++) {
            int start = row == firstRow ? firstLine : 1;
            for (int line = start; line < lines; line++) {
                if (rungs[row][line - 1] || rungs[row][line] || rungs[row][line + 1]) {
                    continue;
                }
                rungs[row][line] = true;
                boolean isFixed = canFix(remaining - 1, row, line + 2);
                rungs[row][line] = false;
                if (isFixed) {
                    return true;
                }
            }
        }
        return false;
    }

    static int fewestAdded() {
        for (int added = 0; added <= MAX_ADDED; added++) {
            if (canFix(added, 0, 1)) {
                return added;
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        lines = Integer.parseInt(tokens.nextToken());
        int given = Integer.parseInt(tokens.nextToken());
        height = Integer.parseInt(tokens.nextToken());
        rungs = new boolean[height][lines + 1];
        for (int rung = 0; rung < given; rung++) {
            tokens = new StringTokenizer(reader.readLine());
            int row = Integer.parseInt(tokens.nextToken());
            int line = Integer.parseInt(tokens.nextToken());
            rungs[row - 1][line] = true;
        }
        System.out.println(fewestAdded());
    }
}

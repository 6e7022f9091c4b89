// Breadth-first search over (row, column, walls broken).
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COLUMN_STEP = {0, 0, -1, 1};

    static class State {
        final int row;
        final int column;
        final int broken;

        State(int row, int column, int broken) {
            this.row = row;
            this.column = column;
            this.broken = broken;
        }
    }

    static int shortestRoute(char[][] grid, int height, int width) {
        // distance[broken][row][column] is 0 until that state is reached.
        int[][][] distance = new int[2][height][width];
        distance[0][0][0] = 1;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(0, 0, 0));
        while (!queue.isEmpty()) {
            State state = queue.poll();
            int length = distance[state.broken][state.row][state.column];
            if (state.row == height - 1 && state.column == width - 1) {
                return length;
            }
            for (int direction = 0; direction < 4; direction++) {
                int nextRow = state.row + ROW_STEP[direction];
                int nextColumn = state.column + COLUMN_STEP[direction];
                if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                    continue;
                }
                int nextBroken = state.broken;
                if (grid[nextRow][nextColumn] == '1') {
                    nextBroken++;
                }
                if (nextBroken <= 1 && distance[nextBroken][nextRow][nextColumn] == 0) {
                    distance[nextBroken][nextRow][nextColumn] = length + 1;
                    queue.add(new State(nextRow, nextColumn, nextBroken));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        int height = Integer.parseInt(tokens.nextToken());
        int width = Integer.parseInt(tokens.nextToken());
        char[][] grid = new char[height][];
        for (int row = 0; row < height; row++) {
            grid[row] = reader.readLine().trim().toCharArray();
        }
        System.out.println(shortestRoute(grid, height, width));
    }
}

// Depth-first search over shots: copy the board, blast with a queue, let the bricks fall.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COLUMN_STEP = {0, 0, -1, 1};

    static class Brick {
        final int row;
        final int column;
        final int power;

        Brick(int row, int column, int power) {
            this.row = row;
            this.column = column;
            this.power = power;
        }
    }

    static int width;
    static int height;

    static int findTopRow(int[][] board, int column) {
        for (int row = 0; row < height; row++) {
            if (board[row][column] != 0) {
                return row;
            }
        }
        return -1;
    }

    static int[][] copyBoard(int[][] board) {
        int[][] copy = new int[height][];
        for (int row = 0; row < height; row++) {
            copy[row] = board[row].clone();
        }
        return copy;
    }

    static int blast(int[][] board, int hitRow, int hitColumn) {
        Queue<Brick> queue = new ArrayDeque<>();
        queue.add(new Brick(hitRow, hitColumn, board[hitRow][hitColumn]));
        board[hitRow][hitColumn] = 0;
        int removed = 0;
        while (!queue.isEmpty()) {
            Brick brick = queue.poll();
            removed++;
            for (int direction = 0; direction < 4; direction++) {
                for (int reach = 1; reach < brick.power; reach++) {
                    int nextRow = brick.row + ROW_STEP[direction] * reach;
                    int nextColumn = brick.column + COLUMN_STEP[direction] * reach;
                    if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                        break;
                    }
                    if (board[nextRow][nextColumn] != 0) {
                        queue.add(new Brick(nextRow, nextColumn, board[nextRow][nextColumn]));
                        board[nextRow][nextColumn] = 0;
                    }
                }
            }
        }
        return removed;
    }

    static void dropBricks(int[][] board) {
        for (int column = 0; column < width; column++) {
            int landingRow = height - 1;
            for (int row = height - 1; row >= 0; row--) {
                int power = board[row][column];
                if (power != 0) {
                    board[row][column] = 0;
                    board[landingRow][column] = power;
                    landingRow--;
                }
            }
        }
    }

    static int fewestLeft(int[][] board, int shots, int bricks) {
        if (shots == 0) {
            return bricks;
        }
        int best = bricks;
        for (int column = 0; column < width; column++) {
            int topRow = findTopRow(board, column);
            if (topRow == -1) {
                continue;
            }
            int[][] nextBoard = copyBoard(board);
            int removed = blast(nextBoard, topRow, column);
            dropBricks(nextBoard);
            best = Math.min(best, fewestLeft(nextBoard, shots - 1, bricks - removed));
            if (best == 0) {
                break;
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int caseCount = Integer.parseInt(reader.readLine().trim());
        StringBuilder output = new StringBuilder();
        for (int caseNumber = 1; caseNumber <= caseCount; caseNumber++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            int shots = Integer.parseInt(tokens.nextToken());
            width = Integer.parseInt(tokens.nextToken());
            height = Integer.parseInt(tokens.nextToken());
            int[][] board = new int[height][width];
            int bricks = 0;
            for (int row = 0; row < height; row++) {
                tokens = new StringTokenizer(reader.readLine());
                for (int column = 0; column < width; column++) {
                    board[row][column] = Integer.parseInt(tokens.nextToken());
                    if (board[row][column] != 0) {
                        bricks++;
                    }
                }
            }
            int answer = fewestLeft(board, shots, bricks);
            output.append('#').append(caseNumber).append(' ').append(answer).append('\n');
        }
        System.out.print(output);
    }
}

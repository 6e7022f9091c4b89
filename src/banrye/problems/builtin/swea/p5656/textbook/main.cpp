// Depth-first search over shots: copy the board, blast with a queue, let the bricks fall.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>

using namespace std;

const int MAX_HEIGHT = 15;
const int MAX_WIDTH = 12;
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

using Board = array<array<int, MAX_WIDTH>, MAX_HEIGHT>;

struct Brick {
    int row;
    int column;
    int power;
};

int width;
int height;

int findTopRow(const Board& board, int column) {
    for (int row = 0; row < height; row++) {
        if (board[row][column] != 0) {
            return row;
        }
    }
    return -1;
}

int blast(Board& board, int hitRow, int hitColumn) {
    queue<Brick> pending;
    pending.push({hitRow, hitColumn, board[hitRow][hitColumn]});
    board[hitRow][hitColumn] = 0;
    int removed = 0;
    while (!pending.empty()) {
        Brick brick = pending.front();
        pending.pop();
        removed++;
        for (int direction = 0; direction < 4; direction++) {
            for (int reach = 1; reach < brick.power; reach++) {
                int nextRow = brick.row + ROW_STEP[direction] * reach;
                int nextColumn = brick.column + COLUMN_STEP[direction] * reach;
                if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                    break;
                }
                if (board[nextRow][nextColumn] != 0) {
                    pending.push({nextRow, nextColumn, board[nextRow][nextColumn]});
                    board[nextRow][nextColumn] = 0;
                }
            }
        }
    }
    return removed;
}

void dropBricks(Board& board) {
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

int fewestLeft(const Board& board, int shots, int bricks) {
    if (shots == 0) {
        return bricks;
    }
    int best = bricks;
    for (int column = 0; column < width; column++) {
        int topRow = findTopRow(board, column);
        if (topRow == -1) {
            continue;
        }
        Board nextBoard = board;
        int removed = blast(nextBoard, topRow, column);
        dropBricks(nextBoard);
        best = min(best, fewestLeft(nextBoard, shots - 1, bricks - removed));
        if (best == 0) {
            break;
        }
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int caseCount;
    cin >> caseCount;
    for (int caseNumber = 1; caseNumber <= caseCount; caseNumber++) {
        int shots;
        cin >> shots >> width >> height;
        Board board{};
        int bricks = 0;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                cin >> board[row][column];
                if (board[row][column] != 0) {
                    bricks++;
                }
            }
        }
        cout << '#' << caseNumber << ' ' << fewestLeft(board, shots, bricks) << '\n';
    }
    return 0;
}

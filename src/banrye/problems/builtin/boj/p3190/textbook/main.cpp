// A marked board, with the body's cells in a queue.
#include <iostream>
#include <map>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {0, 1, 0, -1};
const int COLUMN_STEP[4] = {1, 0, -1, 0};
const int EMPTY = 0;
const int APPLE = 1;
const int BODY = 2;

int play(vector<vector<int>>& board, int size, map<int, char>& turns) {
    queue<pair<int, int>> body;
    body.push({1, 1});
    board[1][1] = BODY;
    int heading = 0;
    int second = 0;
    while (true) {
        second++;
        int row = body.back().first + ROW_STEP[heading];
        int column = body.back().second + COLUMN_STEP[heading];
        if (row < 1 || row > size || column < 1 || column > size || board[row][column] == BODY) {
            return second;
        }
        if (board[row][column] != APPLE) {
            board[body.front().first][body.front().second] = EMPTY;
            body.pop();
        }
        board[row][column] = BODY;
        body.push({row, column});
        if (turns[second] == 'D') {
            heading = (heading + 1) % 4;
        } else if (turns[second] == 'L') {
            heading = (heading + 3) % 4;
        }
    }
}

int main() {
    int size;
    int appleCount;
    cin >> size >> appleCount;
    vector<vector<int>> board(size + 1, vector<int>(size + 1, EMPTY));
    for (int apple = 0; apple < appleCount; apple++) {
        int row;
        int column;
        cin >> row >> column;
        board[row][column] = APPLE;
    }
    int turnCount;
    cin >> turnCount;
    map<int, char> turns;
    for (int turn = 0; turn < turnCount; turn++) {
        int second;
        char side;
        cin >> second >> side;
        turns[second] = side;
    }
    cout << play(board, size, turns) << '\n';
    return 0;
}

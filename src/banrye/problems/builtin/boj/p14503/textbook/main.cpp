// The robot's rules, followed one step at a time.
#include <iostream>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COLUMN_STEP[4] = {0, 1, 0, -1};
const int DIRTY = 0;
const int WALL = 1;
const int CLEAN = 2;

bool hasDirtyNeighbour(const vector<vector<int>>& room, int row, int column) {
    for (int direction = 0; direction < 4; direction++) {
        if (room[row + ROW_STEP[direction]][column + COLUMN_STEP[direction]] == DIRTY) {
            return true;
        }
    }
    return false;
}

int countCleaned(vector<vector<int>>& room, int row, int column, int heading) {
    int cleaned = 0;
    while (true) {
        if (room[row][column] == DIRTY) {
            room[row][column] = CLEAN;
            cleaned++;
        }
        if (hasDirtyNeighbour(room, row, column)) {
            heading = (heading + 3) % 4;
            if (room[row + ROW_STEP[heading]][column + COLUMN_STEP[heading]] == DIRTY) {
                row += ROW_STEP[heading];
                column += COLUMN_STEP[heading];
            }
        } else {
            row -= ROW_STEP[heading];
            column -= COLUMN_STEP[heading];
            if (room[row][column] == WALL) {
                return cleaned;
            }
        }
    }
}

int main() {
    int height;
    int width;
    int row;
    int column;
    int heading;
    cin >> height >> width >> row >> column >> heading;
    vector<vector<int>> room(height, vector<int>(width));
    for (vector<int>& line : room) {
        for (int& cell : line) {
            cin >> cell;
        }
    }
    cout << countCleaned(room, row, column, heading) << '\n';
    return 0;
}

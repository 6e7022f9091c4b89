// Try every three empty cells, and spread the virus by breadth-first search.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

int height;
int width;

int safeArea(vector<vector<int>> grid) {
    queue<pair<int, int>> pending;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (grid[row][column] == 2) {
                pending.push({row, column});
            }
        }
    }
    while (!pending.empty()) {
        int row = pending.front().first;
        int column = pending.front().second;
        pending.pop();
        for (int direction = 0; direction < 4; direction++) {
            int nextRow = row + ROW_STEP[direction];
            int nextColumn = column + COLUMN_STEP[direction];
            if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                continue;
            }
            if (grid[nextRow][nextColumn] == 0) {
                grid[nextRow][nextColumn] = 2;
                pending.push({nextRow, nextColumn});
            }
        }
    }
    int safe = 0;
    for (const vector<int>& line : grid) {
        safe += count(line.begin(), line.end(), 0);
    }
    return safe;
}

int bestArea(vector<vector<int>>& lab, int firstCell, int wallsLeft) {
    if (wallsLeft == 0) {
        return safeArea(lab);
    }
    int best = 0;
    for (int cell = firstCell; cell < height * width; cell++) {
        int row = cell / width;
        int column = cell % width;
        if (lab[row][column] == 0) {
            lab[row][column] = 1;
            best = max(best, bestArea(lab, cell + 1, wallsLeft - 1));
            lab[row][column] = 0;
        }
    }
    return best;
}

int main() {
    cin >> height >> width;
    vector<vector<int>> lab(height, vector<int>(width));
    for (vector<int>& line : lab) {
        for (int& value : line) {
            cin >> value;
        }
    }
    cout << bestArea(lab, 0, 3) << '\n';
    return 0;
}

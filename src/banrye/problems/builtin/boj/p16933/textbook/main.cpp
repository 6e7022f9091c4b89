// Breadth-first search over (row, column, walls broken), waiting at night for a wall.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

struct State {
    int row;
    int column;
    int broken;
    int length;
};

int shortestRoute(const vector<string>& grid, int height, int width, int breaks) {
    vector<vector<vector<bool>>> visited(
        breaks + 1, vector<vector<bool>>(height, vector<bool>(width, false)));
    visited[0][0][0] = true;
    queue<State> pending;
    pending.push({0, 0, 0, 1});
    while (!pending.empty()) {
        State state = pending.front();
        pending.pop();
        if (state.row == height - 1 && state.column == width - 1) {
            return state.length;
        }
        bool isNight = state.length % 2 == 0;
        bool mustWait = false;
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
            if (nextBroken > breaks || visited[nextBroken][nextRow][nextColumn]) {
                continue;
            }
            if (isNight && grid[nextRow][nextColumn] == '1') {
                mustWait = true;
                continue;
            }
            visited[nextBroken][nextRow][nextColumn] = true;
            pending.push({nextRow, nextColumn, nextBroken, state.length + 1});
        }
        if (mustWait) {
            pending.push({state.row, state.column, state.broken, state.length + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int height;
    int width;
    int breaks;
    cin >> height >> width >> breaks;
    vector<string> grid(height);
    for (string& line : grid) {
        cin >> line;
    }
    cout << shortestRoute(grid, height, width, breaks) << '\n';
    return 0;
}

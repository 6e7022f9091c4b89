// Breadth-first search over (row, column, walls broken).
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
};

int shortestRoute(const vector<string>& grid, int height, int width) {
    // distance[broken][row][column] is 0 until that state is reached.
    vector<vector<vector<int>>> distance(2, vector<vector<int>>(height, vector<int>(width, 0)));
    distance[0][0][0] = 1;
    queue<State> pending;
    pending.push({0, 0, 0});
    while (!pending.empty()) {
        State state = pending.front();
        pending.pop();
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
                pending.push({nextRow, nextColumn, nextBroken});
            }
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int height;
    int width;
    cin >> height >> width;
    vector<string> grid(height);
    for (string& line : grid) {
        cin >> line;
    }
    cout << shortestRoute(grid, height, width) << '\n';
    return 0;
}

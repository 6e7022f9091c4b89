// Breadth-first search from every ripe tomato at once.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

int daysToRipen(vector<vector<int>>& box, int height, int width) {
    // A ripe cell holds its day plus one.
    queue<pair<int, int>> pending;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (box[row][column] == 1) {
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
            if (box[nextRow][nextColumn] == 0) {
                box[nextRow][nextColumn] = box[row][column] + 1;
                pending.push({nextRow, nextColumn});
            }
        }
    }
    int days = 0;
    for (const vector<int>& line : box) {
        for (int value : line) {
            if (value == 0) {
                return -1;
            }
            days = max(days, value - 1);
        }
    }
    return days;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int width;
    int height;
    cin >> width >> height;
    vector<vector<int>> box(height, vector<int>(width));
    for (vector<int>& line : box) {
        for (int& value : line) {
            cin >> value;
        }
    }
    cout << daysToRipen(box, height, width) << '\n';
    return 0;
}

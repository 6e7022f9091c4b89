// Number the open regions, then add up the different ones around each wall.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

int height;
int width;
vector<string> grid;
vector<vector<int>> region;
vector<int> sizes;

bool isOpen(int row, int column) {
    return row >= 0 && row < height && column >= 0 && column < width && grid[row][column] == '0';
}

int fillRegion(int startRow, int startColumn, int number) {
    queue<pair<int, int>> pending;
    pending.push({startRow, startColumn});
    region[startRow][startColumn] = number;
    int size = 0;
    while (!pending.empty()) {
        int row = pending.front().first;
        int column = pending.front().second;
        pending.pop();
        size++;
        for (int direction = 0; direction < 4; direction++) {
            int nextRow = row + ROW_STEP[direction];
            int nextColumn = column + COLUMN_STEP[direction];
            if (isOpen(nextRow, nextColumn) && region[nextRow][nextColumn] == -1) {
                region[nextRow][nextColumn] = number;
                pending.push({nextRow, nextColumn});
            }
        }
    }
    return size;
}

int countAtWall(int row, int column) {
    set<int> touching;
    for (int direction = 0; direction < 4; direction++) {
        int nextRow = row + ROW_STEP[direction];
        int nextColumn = column + COLUMN_STEP[direction];
        if (isOpen(nextRow, nextColumn)) {
            touching.insert(region[nextRow][nextColumn]);
        }
    }
    int count = 1;
    for (int number : touching) {
        count += sizes[number];
    }
    return count;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> height >> width;
    grid.resize(height);
    for (string& line : grid) {
        cin >> line;
    }
    region.assign(height, vector<int>(width, -1));
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (isOpen(row, column) && region[row][column] == -1) {
                sizes.push_back(fillRegion(row, column, sizes.size()));
            }
        }
    }
    for (int row = 0; row < height; row++) {
        string line = grid[row];
        for (int column = 0; column < width; column++) {
            if (line[column] == '1') {
                line[column] = '0' + countAtWall(row, column) % 10;
            }
        }
        cout << line << '\n';
    }
    return 0;
}

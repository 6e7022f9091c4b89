// Each second, spread into a copy and then shift the two loops.
#include <iostream>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

Grid spread(const Grid& grid, int height, int width) {
    Grid after = grid;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (grid[row][column] < 5) {
                continue;
            }
            int share = grid[row][column] / 5;
            for (int direction = 0; direction < 4; direction++) {
                int nextRow = row + ROW_STEP[direction];
                int nextColumn = column + COLUMN_STEP[direction];
                if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                    continue;
                }
                if (grid[nextRow][nextColumn] != -1) {
                    after[nextRow][nextColumn] += share;
                    after[row][column] -= share;
                }
            }
        }
    }
    return after;
}

void blow(Grid& grid, int width, int start, int wall, int step) {
    for (int row = start + step; row != wall; row += step) {
        grid[row][0] = grid[row + step][0];
    }
    for (int column = 0; column < width - 1; column++) {
        grid[wall][column] = grid[wall][column + 1];
    }
    for (int row = wall; row != start; row -= step) {
        grid[row][width - 1] = grid[row - step][width - 1];
    }
    for (int column = width - 1; column > 1; column--) {
        grid[start][column] = grid[start][column - 1];
    }
    grid[start][1] = 0;
}

int main() {
    int height;
    int width;
    int seconds;
    cin >> height >> width >> seconds;
    Grid grid(height, vector<int>(width));
    int lower = 0;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            cin >> grid[row][column];
            if (grid[row][column] == -1) {
                lower = row;
            }
        }
    }
    for (int second = 0; second < seconds; second++) {
        grid = spread(grid, height, width);
        blow(grid, width, lower - 1, 0, -1);
        blow(grid, width, lower, height - 1, 1);
    }
    int total = 0;
    for (const vector<int>& line : grid) {
        for (int amount : line) {
            if (amount > 0) {
                total += amount;
            }
        }
    }
    cout << total << '\n';
    return 0;
}

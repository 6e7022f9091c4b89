// One breadth-first search for each meal.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

using Grid = vector<vector<int>>;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

Grid distancesFrom(const Grid& grid, int side, int sharkRow, int sharkColumn, int size) {
    Grid distance(side, vector<int>(side, -1));
    distance[sharkRow][sharkColumn] = 0;
    queue<pair<int, int>> pending;
    pending.push({sharkRow, sharkColumn});
    while (!pending.empty()) {
        int row = pending.front().first;
        int column = pending.front().second;
        pending.pop();
        for (int direction = 0; direction < 4; direction++) {
            int nextRow = row + ROW_STEP[direction];
            int nextColumn = column + COLUMN_STEP[direction];
            if (nextRow < 0 || nextRow >= side || nextColumn < 0 || nextColumn >= side) {
                continue;
            }
            if (distance[nextRow][nextColumn] == -1 && grid[nextRow][nextColumn] <= size) {
                distance[nextRow][nextColumn] = distance[row][column] + 1;
                pending.push({nextRow, nextColumn});
            }
        }
    }
    return distance;
}

int main() {
    int side;
    cin >> side;
    Grid grid(side, vector<int>(side));
    int sharkRow = 0;
    int sharkColumn = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            cin >> grid[row][column];
            if (grid[row][column] == 9) {
                sharkRow = row;
                sharkColumn = column;
            }
        }
    }
    int size = 2;
    int eaten = 0;
    int seconds = 0;
    while (true) {
        grid[sharkRow][sharkColumn] = 0;
        Grid distance = distancesFrom(grid, side, sharkRow, sharkColumn, size);
        int nearest = -1;
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                if (grid[row][column] == 0 || grid[row][column] >= size) {
                    continue;
                }
                if (distance[row][column] == -1) {
                    continue;
                }
                if (nearest == -1 || distance[row][column] < nearest) {
                    nearest = distance[row][column];
                    sharkRow = row;
                    sharkColumn = column;
                }
            }
        }
        if (nearest == -1) {
            break;
        }
        seconds += nearest;
        eaten++;
        if (eaten == size) {
            size++;
            eaten = 0;
        }
    }
    cout << seconds << '\n';
    return 0;
}

// Simulate hour by hour on a padded grid, with the living cells in a list for each life.
#include <iostream>
#include <vector>

using namespace std;

const int MAX_LIFE = 10;
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

struct Cell {
    int row;
    int column;
    int born;
};

vector<Cell> afterHour(const vector<Cell>& cells, int life, int hour, vector<vector<bool>>& taken) {
    vector<Cell> survivors;
    for (Cell cell : cells) {
        if (hour == cell.born + life + 1) {
            for (int direction = 0; direction < 4; direction++) {
                int nextRow = cell.row + ROW_STEP[direction];
                int nextColumn = cell.column + COLUMN_STEP[direction];
                if (!taken[nextRow][nextColumn]) {
                    taken[nextRow][nextColumn] = true;
                    survivors.push_back({nextRow, nextColumn, hour});
                }
            }
        }
        if (hour < cell.born + 2 * life) {
            survivors.push_back(cell);
        }
    }
    return survivors;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int caseCount;
    cin >> caseCount;
    for (int caseNumber = 1; caseNumber <= caseCount; caseNumber++) {
        int height;
        int width;
        int hours;
        cin >> height >> width >> hours;
        int margin = hours / 2 + 1;
        vector<vector<bool>> taken(height + 2 * margin, vector<bool>(width + 2 * margin));
        vector<vector<Cell>> living(MAX_LIFE + 1);
        for (int row = margin; row < margin + height; row++) {
            for (int column = margin; column < margin + width; column++) {
                int life;
                cin >> life;
                if (life != 0) {
                    taken[row][column] = true;
                    living[life].push_back({row, column, 0});
                }
            }
        }
        for (int hour = 1; hour <= hours; hour++) {
            for (int life = MAX_LIFE; life >= 1; life--) {
                living[life] = afterHour(living[life], life, hour, taken);
            }
        }
        size_t alive = 0;
        for (const vector<Cell>& cells : living) {
            alive += cells.size();
        }
        cout << '#' << caseNumber << ' ' << alive << '\n';
    }
    return 0;
}

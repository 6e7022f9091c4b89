// Backtracking with iterative deepening over at most three added rungs.
#include <iostream>

using namespace std;

const int MAX_ADDED = 3;
const int MAX_HEIGHT = 30;
const int MAX_LINES = 10;

int lines;
int height;
// rungs[row][line] joins line and line + 1; the first and last entries stay empty.
bool rungs[MAX_HEIGHT][MAX_LINES + 1];

bool everyLineReturns() {
    for (int start = 1; start <= lines; start++) {
        int line = start;
        for (int row = 0; row < height; row++) {
            if (rungs[row][line]) {
                line++;
            } else if (rungs[row][line - 1]) {
                line--;
            }
        }
        if (line != start) {
            return false;
        }
    }
    return true;
}

bool canFix(int remaining, int firstRow, int firstLine) {
    if (remaining == 0) {
        return everyLineReturns();
    }
    for (int row = firstRow; row < height; row++) {
        int start = row == firstRow ? firstLine : 1;
        for (int line = start; line < lines; line++) {
            if (rungs[row][line - 1] || rungs[row][line] || rungs[row][line + 1]) {
                continue;
            }
            rungs[row][line] = true;
            bool isFixed = canFix(remaining - 1, row, line + 2);
            rungs[row][line] = false;
            if (isFixed) {
                return true;
            }
        }
    }
    return false;
}

int fewestAdded() {
    for (int added = 0; added <= MAX_ADDED; added++) {
        if (canFix(added, 0, 1)) {
            return added;
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int given;
    cin >> lines >> given >> height;
    for (int rung = 0; rung < given; rung++) {
        int row;
        int line;
        cin >> row >> line;
        rungs[row - 1][line] = true;
    }
    cout << fewestAdded() << '\n';
    return 0;
}

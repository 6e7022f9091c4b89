// Try every combination of M shops, and add up each home's distance to the nearest.
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <vector>

using namespace std;

struct Place {
    int row;
    int column;
};

vector<Place> homes;
vector<Place> shops;
vector<Place> chosen;

int totalDistance() {
    int total = 0;
    for (Place home : homes) {
        int nearest = INT_MAX;
        for (Place shop : chosen) {
            nearest = min(nearest, abs(home.row - shop.row) + abs(home.column - shop.column));
        }
        total += nearest;
    }
    return total;
}

int leastTotal(size_t first, int toPick) {
    if (toPick == 0) {
        return totalDistance();
    }
    int best = INT_MAX;
    for (size_t index = first; index < shops.size(); index++) {
        chosen.push_back(shops[index]);
        best = min(best, leastTotal(index + 1, toPick - 1));
        chosen.pop_back();
    }
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int side;
    int kept;
    cin >> side >> kept;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            int kind;
            cin >> kind;
            if (kind == 1) {
                homes.push_back({row, column});
            } else if (kind == 2) {
                shops.push_back({row, column});
            }
        }
    }
    cout << leastTotal(0, kept) << '\n';
    return 0;
}

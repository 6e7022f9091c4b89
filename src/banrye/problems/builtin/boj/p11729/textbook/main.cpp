// Three-step recursion: clear the smaller discs, move the largest, put them back on it.
#include <iostream>

using namespace std;

void moveTower(int discs, int source, int spare, int target) {
    if (discs == 1) {
        cout << source << ' ' << target << '\n';
        return;
    }
    moveTower(discs - 1, source, target, spare);
    cout << source << ' ' << target << '\n';
    moveTower(discs - 1, spare, source, target);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int discs;
    cin >> discs;
    cout << (1 << discs) - 1 << '\n';
    moveTower(discs, 1, 2, 3);
    return 0;
}

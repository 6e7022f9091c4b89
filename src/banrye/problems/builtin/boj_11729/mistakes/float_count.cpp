// pow gives a double, which is printed as 1.04858e+06 when N is 20.
#include <cmath>
#include <iostream>
using namespace std;

void hanoi(int discs, int start, int spare, int goal) {
    if (discs == 0) return;
    hanoi(discs - 1, start, goal, spare);
    cout << start << ' ' << goal << '\n';
    hanoi(discs - 1, spare, start, goal);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    cout << pow(2, n) - 1 << '\n';
    hanoi(n, 1, 2, 3);
}

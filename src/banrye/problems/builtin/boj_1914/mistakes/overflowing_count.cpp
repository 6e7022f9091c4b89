// The count is kept in 64 bits, which overflow from N = 65.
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
    unsigned long long count = 0;
    for (int i = 0; i < n; i++) count = count * 2 + 1;
    cout << count << '\n';
    if (n <= 20) hanoi(n, 1, 2, 3);
}

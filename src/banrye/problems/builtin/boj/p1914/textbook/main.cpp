// Exact count 2^N - 1, then three-step recursion for the moves when N <= 20.
#include <algorithm>
#include <iostream>
#include <string>

using namespace std;

// Each disc turns the count into 2 * count + 1. Digits are kept lowest first until the end.
string countMoves(int discs) {
    string digits = "0";
    for (int disc = 0; disc < discs; disc++) {
        int carry = 1;
        for (char& digit : digits) {
            int value = (digit - '0') * 2 + carry;
            digit = static_cast<char>('0' + value % 10);
            carry = value / 10;
        }
        if (carry > 0) {
            digits.push_back('1');
        }
    }
    reverse(digits.begin(), digits.end());
    return digits;
}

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
    cout << countMoves(discs) << '\n';
    if (discs <= 20) {
        moveTower(discs, 1, 2, 3);
    }
    return 0;
}

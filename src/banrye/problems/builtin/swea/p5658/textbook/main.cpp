// Read the four sides and turn the lid, N/4 times; a set keeps the numbers in order.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <set>
#include <string>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int caseCount;
    cin >> caseCount;
    for (int caseNumber = 1; caseNumber <= caseCount; caseNumber++) {
        int length;
        int rank;
        string ring;
        cin >> length >> rank >> ring;
        int side = length / 4;
        set<int> numbers;
        for (int turn = 0; turn < side; turn++) {
            for (int start = 0; start < length; start += side) {
                numbers.insert(stoi(ring.substr(start, side), nullptr, 16));
            }
            rotate(ring.begin(), ring.end() - 1, ring.end());
        }
        cout << '#' << caseNumber << ' ' << *next(numbers.rbegin(), rank - 1) << '\n';
    }
    return 0;
}

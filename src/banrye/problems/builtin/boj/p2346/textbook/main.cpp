// Deque rotation: pop the front balloon, then turn the ring until the next one is in front.
#include <deque>
#include <iostream>
#include <vector>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count;
    cin >> count;
    vector<int> steps(count);
    deque<int> ring;
    for (int balloon = 0; balloon < count; balloon++) {
        cin >> steps[balloon];
        ring.push_back(balloon);
    }
    while (true) {
        int balloon = ring.front();
        ring.pop_front();
        cout << balloon + 1;
        if (ring.empty()) {
            break;
        }
        cout << ' ';
        int step = steps[balloon];
        if (step > 0) {
            for (int turn = 0; turn < step - 1; turn++) {
                ring.push_back(ring.front());
                ring.pop_front();
            }
        } else {
            for (int turn = 0; turn < -step; turn++) {
                ring.push_front(ring.back());
                ring.pop_back();
            }
        }
    }
    cout << '\n';
    return 0;
}

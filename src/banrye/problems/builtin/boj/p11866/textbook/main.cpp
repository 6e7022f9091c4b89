// A list of those left, and a remainder for the position of the next to leave.
#include <iostream>
#include <vector>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int people;
    int step;
    cin >> people >> step;
    vector<int> ring;
    for (int person = 1; person <= people; person++) {
        ring.push_back(person);
    }
    int position = 0;
    cout << '<';
    while (!ring.empty()) {
        position = (position + step - 1) % ring.size();
        cout << ring[position];
        ring.erase(ring.begin() + position);
        if (!ring.empty()) {
            cout << ", ";
        }
    }
    cout << '>' << '\n';
    return 0;
}

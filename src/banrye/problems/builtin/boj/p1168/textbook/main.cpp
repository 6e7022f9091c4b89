// Segment tree of how many people are left in each range.
#include <iostream>
#include <vector>

using namespace std;

vector<int> tree;

void build(int node, int low, int high) {
    tree[node] = high - low + 1;
    if (low < high) {
        int middle = (low + high) / 2;
        build(2 * node, low, middle);
        build(2 * node + 1, middle + 1, high);
    }
}

int take(int node, int low, int high, int nth) {
    tree[node]--;
    if (low == high) {
        return low;
    }
    int middle = (low + high) / 2;
    if (nth <= tree[2 * node]) {
        return take(2 * node, low, middle, nth);
    }
    return take(2 * node + 1, middle + 1, high, nth - tree[2 * node]);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int people;
    int step;
    cin >> people >> step;
    tree.resize(4 * people);
    build(1, 1, people);
    int position = 0;
    cout << '<';
    for (int remaining = people; remaining > 0; remaining--) {
        position = (position + step - 1) % remaining;
        cout << take(1, 1, people, position + 1);
        if (remaining > 1) {
            cout << ", ";
        }
    }
    cout << '>' << '\n';
    return 0;
}

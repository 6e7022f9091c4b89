// Stack of the towers that no taller one has hidden yet.
#include <iostream>
#include <stack>
#include <vector>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count;
    cin >> count;
    vector<int> heights(count + 1);
    stack<int> visible;
    for (int tower = 1; tower <= count; tower++) {
        cin >> heights[tower];
        while (!visible.empty() && heights[visible.top()] < heights[tower]) {
            visible.pop();
        }
        if (tower > 1) {
            cout << ' ';
        }
        cout << (visible.empty() ? 0 : visible.top());
        visible.push(tower);
    }
    cout << '\n';
    return 0;
}

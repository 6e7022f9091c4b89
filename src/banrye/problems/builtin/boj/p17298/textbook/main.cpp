// Stack of the indices that are still waiting for a greater value.
#include <iostream>
#include <stack>
#include <vector>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count;
    cin >> count;
    vector<int> values(count);
    for (int& value : values) {
        cin >> value;
    }
    vector<int> nextGreater(count, -1);
    stack<int> waiting;
    for (int index = 0; index < count; index++) {
        while (!waiting.empty() && values[waiting.top()] < values[index]) {
            nextGreater[waiting.top()] = values[index];
            waiting.pop();
        }
        waiting.push(index);
    }
    for (int index = 0; index < count; index++) {
        if (index > 0) {
            cout << ' ';
        }
        cout << nextGreater[index];
    }
    cout << '\n';
    return 0;
}

// Count every value, then keep a stack of the indices that wait for a more frequent one.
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
    vector<int> frequency(1000001, 0);
    for (int& value : values) {
        cin >> value;
        frequency[value]++;
    }
    vector<int> answers(count, -1);
    stack<int> waiting;
    for (int index = 0; index < count; index++) {
        while (!waiting.empty() && frequency[values[waiting.top()]] < frequency[values[index]]) {
            answers[waiting.top()] = values[index];
            waiting.pop();
        }
        waiting.push(index);
    }
    for (int index = 0; index < count; index++) {
        if (index > 0) {
            cout << ' ';
        }
        cout << answers[index];
    }
    cout << '\n';
    return 0;
}

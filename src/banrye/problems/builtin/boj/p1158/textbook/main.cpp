// Queue rotation: send K - 1 people to the back, then remove the one in front.
#include <iostream>
#include <queue>

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int people;
    int step;
    cin >> people >> step;
    queue<int> ring;
    for (int person = 1; person <= people; person++) {
        ring.push(person);
    }
    cout << '<';
    while (!ring.empty()) {
        for (int passed = 0; passed < step - 1; passed++) {
            ring.push(ring.front());
            ring.pop();
        }
        cout << ring.front();
        ring.pop();
        if (!ring.empty()) {
            cout << ", ";
        }
    }
    cout << '>' << '\n';
    return 0;
}

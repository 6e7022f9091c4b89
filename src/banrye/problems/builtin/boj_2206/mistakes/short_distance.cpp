// The distance is a short, which overflows on a route of more than 32,767 cells.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int y, x, broken;
    short dist;
};

const int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
string grid[1000];
bool visited[1000][1000][2];

int main() {
    int n, m;
    cin >> n >> m;
    for (int y = 0; y < n; y++) cin >> grid[y];
    queue<Node> q;
    q.push({0, 0, 0, 1});
    visited[0][0][0] = true;
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.y == n - 1 && now.x == m - 1) {
            cout << now.dist << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            Node to = now;
            to.y += dy[d];
            to.x += dx[d];
            to.dist++;
            if (to.y < 0 || to.y >= n || to.x < 0 || to.x >= m) continue;
            to.broken += grid[to.y][to.x] == '1';
            if (to.broken > 1 || visited[to.y][to.x][to.broken]) continue;
            visited[to.y][to.x][to.broken] = true;
            q.push(to);
        }
    }
    cout << -1 << '\n';
}

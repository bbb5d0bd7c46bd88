// Wrong: a 2D array of distances, with the break carried in the queue.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int r, c;
    bool broken;
};
string grid[1000];
int dist[1000][1000], dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    queue<Node> q;
    dist[0][0] = 1;
    for (q.push({0, 0, false}); !q.empty(); q.pop()) {
        Node now = q.front();
        for (int i = 0; i < 4; i++) {
            int y = now.r + dr[i], x = now.c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m || dist[y][x]) continue;
            if (grid[y][x] == '1' && now.broken) continue;
            dist[y][x] = dist[now.r][now.c] + 1;
            q.push({y, x, now.broken || grid[y][x] == '1'});
        }
    }
    cout << (dist[n - 1][m - 1] ? dist[n - 1][m - 1] : -1);
}

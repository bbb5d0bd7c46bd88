#include <bits/stdc++.h>
using namespace std;

int n, m, dist[1001][1001][2];
char board[1001][1001];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    memset(dist, -1, sizeof(dist));
    queue<tuple<int, int, int>> q;
    q.emplace(0, 0, 0);
    dist[0][0][0] = 1;
    while (!q.empty()) {
        int x, y, broken;
        tie(x, y, broken) = q.front();
        q.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            int nb = broken + board[nx][ny] - '0';
            if (nb > 1 || dist[nx][ny][nb] != -1) continue;
            dist[nx][ny][nb] = dist[x][y][broken] + 1;
            q.emplace(nx, ny, nb);
        }
    }
    // 벽을 부수는 쪽이 항상 이득
    cout << dist[n - 1][m - 1][1];
}

#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
const int INF = 1e8;
string board[1002];
int d1[1002][1002], d2[1002][1002];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int n, m;

void bfs(int sx, int sy, int d[][1002]) {
  for (int i = 0; i < n; i++) fill(d[i], d[i] + m, INF);
  queue<pair<int, int>> Q;
  Q.push({sx, sy});
  d[sx][sy] = 1;
  while (!Q.empty()) {
    auto cur = Q.front(); Q.pop();
    for (int dir = 0; dir < 4; dir++) {
      int nx = cur.X + dx[dir];
      int ny = cur.Y + dy[dir];
      if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
      if (d[nx][ny] != INF) continue;
      d[nx][ny] = d[cur.X][cur.Y] + 1;
      if (board[nx][ny] == '0') Q.push({nx, ny}); // 벽은 거리만 기록
    }
  }
}

int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> board[i];
  bfs(0, 0, d1);
  bfs(n - 1, m - 1, d2);
  int ans = INF;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      ans = min(ans, d1[i][j] + d2[i][j]);
  cout << (ans >= INF ? -1 : ans);
}

#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using T = tuple<int, int, int>;
const int di[] = {-1, 0, 1, 0};
const int dj[] = {0, -1, 0, 1};

int main() {
  int h, w;
  cin >> h >> w;
  vector<string> a(h);
  rep(i, h) cin >> a[i];
  vector dist(h, vector(w, vector<int>(2, -1)));
  queue<T> q;
  auto push = [&](int i, int j, int s, int d) {
    if (dist[i][j][s] != -1) return;
    dist[i][j][s] = d;
    q.emplace(i, j, s);
  };
  int gi = 0, gj = 0;
  rep(i, h) rep(j, w) {
    if (a[i][j] == 'S') push(i, j, 0, 0);
    if (a[i][j] == 'G') gi = i, gj = j;
  }
  while (!q.empty()) {
    auto [i, j, s] = q.front(); q.pop();
    rep(v, 4) {
      int ni = i + di[v], nj = j + dj[v];
      if (ni < 0 || nj < 0 || ni >= h || nj >= w) continue;
      char c = a[ni][nj];
      if (c == '#' || c == (s ? 'o' : 'x')) continue;
      push(ni, nj, s ^ (c == '?'), dist[i][j][s] + 1);
    }
  }
  int ans = min(dist[gi][gj][0], dist[gi][gj][1]);
  cout << ans << endl;
}

#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
const int di[] = {1, 0, -1, 0};
const int dj[] = {0, 1, 0, -1};

int main() {
  int h, w;
  cin >> h >> w;
  vector<string> a(h);
  rep(i, h) cin >> a[i];
  vector dist(h, vector(w, vector<int>(2, -1)));
  queue<array<int, 3>> q;
  rep(i, h) rep(j, w) if (a[i][j] == 'S') {
    dist[i][j][0] = 0;
    q.push({i, j, 0});
  }
  while (!q.empty()) {
    auto [i, j, s] = q.front();
    q.pop();
    if (a[i][j] == 'G') {
      cout << dist[i][j][s] << endl;
      return 0;
    }
    rep(v, 4) {
      int ni = i + di[v], nj = j + dj[v];
      if (ni < 0 || nj < 0 || ni >= h || nj >= w) continue;
      char c = a[ni][nj];
      if (c == '#' || c == (s ? 'o' : 'x')) continue;
      int ns = s;
      if (c == '?'); ns ^= 1;
      if (dist[ni][nj][ns] != -1) continue;
      dist[ni][nj][ns] = dist[i][j][s] + 1;
      q.push({ni, nj, ns});
    }
  }
  cout << -1 << endl;
}

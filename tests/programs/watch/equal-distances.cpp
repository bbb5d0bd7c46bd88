#include <stdio.h>
#include <queue>
#include <vector>
using namespace std;

int n, m, map_[1002][1002], d[2][1002][1002];
int mv[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%1d", &map_[i][j]);
            d[0][i][j] = d[1][i][j] = 987654321;
        }
    queue<pair<int, pair<int, int> > > q;
    q.push({1, {1, 1}});
    d[1][1][1] = 1;
    int ans = -1;
    while (!q.empty()) {
        int life = q.front().first, r = q.front().second.first, c = q.front().second.second;
        q.pop();
        if (r == n && c == m) { ans = d[life][r][c]; break; }
        int nd = d[life][r][c] + 1;
        for (int i = 0; i < 4; i++) {
            int nr = r + mv[i][0], nc = c + mv[i][1];
            if (nr < 1 || nc < 1 || nr > n || nc > m) continue;
            int nl = life - map_[nr][nc];
            if (nl >= 0 && d[nl][nr][nc] >= nd) {
                d[nl][nr][nc] = nd;
                q.push({nl, {nr, nc}});
            }
        }
    }
    printf("%d\n", ans);
}

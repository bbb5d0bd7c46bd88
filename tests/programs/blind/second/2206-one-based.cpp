#include <cstdio>
#include <queue>
using namespace std;

int n, m;
int a[1002][1002];
int d[1002][1002][2];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};
struct P { int y, x, b; };

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            scanf("%1d", &a[i][j]);
    queue<P> q;
    q.push({1, 1, 0});
    d[1][1][0] = 1;
    while (!q.empty()) {
        P p = q.front(); q.pop();
        if (p.y == n && p.x == m) {
            printf("%d\n", d[n][m][p.b]);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int ny = p.y + dy[i], nx = p.x + dx[i];
            if (ny < 0 || nx < 0 || ny > n || nx > m) continue;
            int nb = p.b + a[ny][nx];
            if (nb > 1 || d[ny][nx][nb]) continue;
            d[ny][nx][nb] = d[p.y][p.x][p.b] + 1;
            q.push({ny, nx, nb});
        }
    }
    printf("-1\n");
}

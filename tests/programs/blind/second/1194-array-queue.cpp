#include <stdio.h>

char mp[55][55];
int dist[55][55][64];
int qx[200000], qy[200000], qk[200000];
int head, tail;
int dx[] = {-1, 0, 1, 0};
int dy[] = {0, 1, 0, -1};

void push(int x, int y, int k, int d) {
    dist[x][y][k] = d;
    qx[tail] = x; qy[tail] = y; qk[tail] = k;
    tail++;
}

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", mp[i]);
        for (int j = 0; j < m; j++)
            if (mp[i][j] == '0') push(i, j, 0, 1);
    }
    int ans = -1;
    while (head < tail) {
        int x = qx[head], y = qy[head], k = qk[head];
        head++;
        if (mp[x][y] == '1') { ans = dist[x][y][k] - 1; break; }
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i], nk = k;
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            char c = mp[nx][ny];
            if (c == '#') continue;
            if (c >= 'a' && c <= 'f') nk |= 1 << (c - 'a');
            if (c >= 'A' && c <= 'F') {
                int bit = 1 << (c - 'A');
                if (!(k && bit)) continue;
            }
            if (dist[nx][ny][nk] == 0) push(nx, ny, nk, dist[x][y][k] + 1);
        }
    }
    printf("%d", ans);
    return 0;
}

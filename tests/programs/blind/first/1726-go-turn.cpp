#include <stdio.h>
#include <queue>
using namespace std;

typedef struct { int r, c, d, n; } Robot;
int m, n, a[105][105], chk[105][105][5];
int dr[5] = {0, 0, 0, 1, -1};
int dc[5] = {0, 1, -1, 0, 0};
int L[5] = {0, 4, 3, 1, 2};
int R[5] = {0, 3, 4, 2, 1};
queue<Robot> q;

void add(int r, int c, int d, int cnt) {
    if (chk[r][c][d]) return;
    chk[r][c][d] = 1;
    q.push({r, c, d, cnt});
}

int main() {
    Robot s, e;
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    scanf("%d %d %d", &s.r, &s.c, &s.d);
    scanf("%d %d %d", &e.r, &e.c, &e.d);
    add(s.r, s.c, s.d, 0);
    while (!q.empty()) {
        Robot t = q.front(); q.pop();
        if (t.r == e.r && t.c == e.c && t.d == e.d) {
            printf("%d", t.n);
            break;
        }
        // 명령 1. Go k
        for (int k = 1; k <= 3; k++) {
            int r = t.r + dr[t.d] * k, c = t.c + dc[t.d] * k;
            if (r < 1 || r > m || c < 1 || c > n) continue;
            if (a[r][c] == 1) continue;
            add(r, c, t.d, t.n + 1);
        }
        // 명령 2. Turn dir
        add(t.r, t.c, L[t.d], t.n + 1);
        add(t.r, t.c, R[t.d], t.n + 1);
    }
    return 0;
}

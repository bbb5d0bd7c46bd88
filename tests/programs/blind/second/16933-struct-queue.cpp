#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Info { int x, y, k, night, d; };
int n, m, K;
string board[1001];
bool chk[1001][1001][11][2];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

void add(queue<Info>& q, int x, int y, int k, int night, int d) {
    if (chk[x][y][k][night]) return;
    chk[x][y][k][night] = true;
    q.push({x, y, k, night, d});
}

int main() {
    cin >> n >> m >> K;
    for (int i = 0; i < n; i++) cin >> board[i];
    queue<Info> q;
    add(q, 0, 0, 0, 0, 1);
    while (!q.empty()) {
        Info c = q.front();
        q.pop();
        if (c.x == n - 1 && c.y == m - 1) {
            cout << c.d << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = c.x + dx[i];
            int ny = c.y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (board[nx][ny] == '0') {
                add(q, nx, ny, c.k, !c.night, c.d + 1);
            }
            else if (c.k < K) {
                // 낮이면 부수고 밤이면 하루 기다림
                if (!c.night) add(q, nx, ny, c.k + 1, 1, c.d + 1);
                else add(q, nx, ny, c.k, 0, c.d + 1);
            }
        }
    }
    cout << -1 << '\n';
    return 0;
}

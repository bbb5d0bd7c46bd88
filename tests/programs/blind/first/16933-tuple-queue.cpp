#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

int n, m, k;
string a[1000];
bool chk[1000][1000][11];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) cin >> a[i];
    queue<tuple<int, int, int, int, bool>> q;
    q.emplace(0, 0, 0, 1, true);
    chk[0][0][0] = true;
    while (!q.empty()) {
        auto [x, y, z, d, day] = q.front();
        q.pop();
        if (x == n - 1 && y == m - 1) {
            cout << d << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            if (a[nx][ny] == '0') {
                if (chk[nx][ny][z]) continue;
                chk[nx][ny][z] = true;
                q.emplace(nx, ny, z, d + 1, !day);
            } else if (z < k && !chk[nx][ny][z + 1]) {
                chk[nx][ny][z + 1] = true;
                if (day) q.emplace(nx, ny, z + 1, d + 1, false);
                else q.emplace(x, y, z, d + 1, true);
            }
        }
    }
    cout << -1 << '\n';
    return 0;
}

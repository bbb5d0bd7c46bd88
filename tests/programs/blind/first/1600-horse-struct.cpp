#include <bits/stdc++.h>
using namespace std;

struct Monkey { int x, y, horse, cnt; };
int K, W, H, board[200][200];
bool vis[32][200][200];
int mx[4] = {-1, 1, 0, 0}, my[4] = {0, 0, -1, 1};
int hx[8] = {-1, -2, -2, -1, 1, 2, 2, 1}, hy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

bool ok(int x, int y) {
    return x >= 0 && x < W && y >= 0 && y < H && board[y][x] == 0;
}

int solve() {
    deque<Monkey> dq = {{0, 0, 0, 0}};
    vis[0][0][0] = 1;
    while (dq.size()) {
        Monkey m = dq.front();
        dq.pop_front();
        if (m.x == W - 1 && m.y == H - 1) return m.cnt;
        if (m.horse < K) {
            for (int d = 0; d < 8; d++) {
                int x = m.x + hx[d], y = m.y + hy[d];
                if (!ok(x, y) || vis[m.horse][y][x]) continue;
                vis[m.horse][y][x] = 1;
                dq.push_back({x, y, m.horse + 1, m.cnt + 1});
            }
        }
        for (int d = 0; d < 4; d++) {
            int x = m.x + mx[d], y = m.y + my[d];
            if (!ok(x, y) || vis[m.horse][y][x]) continue;
            vis[m.horse][y][x] = 1;
            dq.push_back({x, y, m.horse, m.cnt + 1});
        }
    }
    return -1;
}

int main() {
    cin >> K >> W >> H;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) cin >> board[y][x];
    cout << solve();
}

#include <iostream>
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int N, M, T, gr = 0, gc = 0;
    cin >> N >> M >> T;
    vector<vector<int>> v(N + 2, vector<int>(M + 2, 1));
    vector<vector<int>> cost(N + 2, vector<int>(M + 2, 0));
    vector<vector<bool>> vis(N + 2, vector<bool>(M + 2, false));
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) {
            cin >> v[i][j];
            if (v[i][j] == 2) { gr = i; gc = j; }
        }

    int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    queue<pair<int, int>> q;
    q.push({1, 1});
    vis[1][1] = true;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (auto& d : dir) {
            int nr = r + d[0], nc = c + d[1];
            if (v[nr][nc] == 1 || vis[nr][nc]) continue;
            vis[nr][nc] = true;
            cost[nr][nc] = cost[r][c] + 1;
            q.push({nr, nc});
        }
    }

    int answer = 987654321;
    if (vis[N][M]) answer = cost[N][M];
    // 그람을 들고 가는 경우
    answer = min(answer, cost[gr][gc] + (N - gr) + (M - gc));
    if (answer > T) cout << "Fail";
    else cout << answer;
}

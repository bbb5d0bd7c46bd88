#include <iostream>
#include <queue>
#define X first
#define Y second
using namespace std;

int N, M, T;
int room[101][101];
bool vis[2][101][101];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main(void) {
    cin >> N >> M >> T;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> room[i][j];

    // {좌표, {시간, 검}}
    queue<pair<pair<int,int>, pair<int,bool>>> Q;
    Q.push({{0, 0}, {0, false}});
    vis[0][0][0] = 1;
    while (!Q.empty()) {
        auto cur = Q.front().X;
        int t = Q.front().Y.X;
        bool sword = Q.front().Y.Y;
        Q.pop();
        if (t > T) break;
        if (cur.X == N - 1 && cur.Y == M - 1) {
            cout << t;
            return 0;
        }
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
            if (room[nx][ny] == 1 && !sword) continue;
            bool ns = (room[nx][ny] == 2);
            if (vis[ns][nx][ny]) continue;
            vis[ns][nx][ny] = 1;
            Q.push({{nx, ny}, {t + 1, ns}});
        }
    }
    cout << "Fail";
}

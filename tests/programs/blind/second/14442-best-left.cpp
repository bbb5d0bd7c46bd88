#include <bits/stdc++.h>
using namespace std;

int N, M, K;
string s[1000];
int best[1000][1000]; // 이 칸에 왔을 때 남은 횟수의 최댓값
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int bfs() {
    memset(best, 0, sizeof(best));
    queue<tuple<int,int,int,int>> q;
    q.push({0, 0, K, 1});
    best[0][0] = K;
    while (q.size()) {
        auto [x, y, rem, d] = q.front();
        q.pop();
        if (x == N - 1 && y == M - 1) return d;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
            int nrem = rem - (s[nx][ny] - '0');
            if (nrem < 0) continue;
            if (best[nx][ny] >= nrem) continue;
            best[nx][ny] = nrem;
            q.push({nx, ny, nrem, d + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    cin >> N >> M >> K;
    for (int i = 0; i < N; i++) cin >> s[i];
    cout << bfs();
}

#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int k, row, col;
int arr[201][201];
int dist[201][201][31];
int dr[12] = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
int dc[12] = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    cin >> k;
    cin >> row >> col;
    for (int i = 0; i < row; i++)
        for (int j = 0; j < col; j++)
            cin >> arr[i][j];

    memset(dist, -1, sizeof(dist));
    queue<pair<pair<int, int>, int>> q;
    q.push(make_pair(make_pair(0, 0), 0));
    dist[0][0][0] = 0;
    while (!q.empty()) {
        int r = q.front().first.first;
        int c = q.front().first.second;
        int used = q.front().second;
        q.pop();
        if (r == row - 1 && c == col - 1) {
            cout << dist[r][c][used] << endl;
            return 0;
        }
        for (int i = 0; i < 12; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            int nu = used + (i >= 4 ? 1 : 0);
            if (nr < 0 || nc < 0 || nr >= row || nc >= col || nu > k) continue;
            if (arr[nr][nc] || dist[nr][nc][nu] != -1) continue;
            dist[nr][nc][nu] = dist[r][c][used] + 1;
            q.push(make_pair(make_pair(nr, nc), nu));
        }
    }
    cout << -1 << endl;
}

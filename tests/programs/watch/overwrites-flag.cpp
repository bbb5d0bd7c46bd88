#include <iostream>
#include <deque>
using namespace std;

struct Node {
    int y, x, cnt;
    bool used;
    Node(int y, int x, int cnt, bool used) : y(y), x(x), cnt(cnt), used(used) {}
};
int n, m;
char arr[1001][1001];
bool visited[1001][1001][2];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> arr[i][j];
    deque<Node> dq;
    dq.push_back(Node(0, 0, 1, false));
    visited[0][0][0] = true;
    while (!dq.empty()) {
        Node cur = dq.front();
        dq.pop_front();
        if (cur.y == n - 1 && cur.x == m - 1) {
            cout << cur.cnt;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i];
            int nx = cur.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            if (arr[ny][nx] == '1') {
                if (cur.used) continue;
                cur.used = true;  // 벽 부수기
            }
            if (visited[ny][nx][cur.used]) continue;
            visited[ny][nx][cur.used] = true;
            dq.push_back(Node(ny, nx, cur.cnt + 1, cur.used));
        }
    }
    cout << -1;
}

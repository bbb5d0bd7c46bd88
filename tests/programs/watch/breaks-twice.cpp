#include <iostream>
#include <queue>
#include <string>
using namespace std;

int N, M;
string MAP[1000];
bool Visit[1000][1000][3];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

int BFS() {
    queue<pair<pair<int, int>, pair<int, int>>> Q;
    Q.push(make_pair(make_pair(0, 0), make_pair(0, 1)));
    Visit[0][0][0] = true;
    while (Q.empty() == 0) {
        int x = Q.front().first.first;
        int y = Q.front().first.second;
        int cnt = Q.front().second.first;
        int len = Q.front().second.second;
        Q.pop();
        if (x == N - 1 && y == M - 1) return len;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx >= 0 && ny >= 0 && nx < N && ny < M) {
                if (MAP[nx][ny] == '1' && cnt <= 1 && !Visit[nx][ny][cnt + 1]) {
                    Visit[nx][ny][cnt + 1] = true;
                    Q.push(make_pair(make_pair(nx, ny), make_pair(cnt + 1, len + 1)));
                } else if (MAP[nx][ny] == '0' && !Visit[nx][ny][cnt]) {
                    Visit[nx][ny][cnt] = true;
                    Q.push(make_pair(make_pair(nx, ny), make_pair(cnt, len + 1)));
                }
            }
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> MAP[i];
    cout << BFS() << endl;
}

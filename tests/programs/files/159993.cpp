#include <queue>
#include <string>
#include <vector>

using namespace std;

int solution(vector<string> maps) {
    int n = maps.size(), m = maps[0].size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    vector<int> dist(n * m * 2, -1);
    queue<int> q;
    for (int at = 0; at < n * m; at++)
        if (maps[at / m][at % m] == 'S') q.push(at * 2), dist[at * 2] = 0;
    for (; !q.empty(); q.pop()) {
        int r = q.front() / 2 / m, c = q.front() / 2 % m, pulled = q.front() % 2;
        if (maps[r][c] == 'E' && pulled) return dist[q.front()];
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m || maps[y][x] == 'X') continue;
            int next = (y * m + x) * 2 + (pulled || maps[y][x] == 'L');
            if (dist[next] < 0) dist[next] = dist[q.front()] + 1, q.push(next);
        }
    }
    return -1;
}

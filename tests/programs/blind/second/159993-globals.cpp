#include <string>
#include <vector>
#include <queue>
#include <cstring>

using namespace std;

struct Pos { int r, c, t; };
queue<Pos> q;
bool visited[101][101];
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int bfs(vector<string>& maps, char from, char to) {
    int n = maps.size(), m = maps[0].size();
    memset(visited, false, sizeof(visited));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (maps[i][j] == from) {
                q.push({i, j, 0});
                visited[i][j] = true;
            }
    while (!q.empty()) {
        Pos p = q.front();
        q.pop();
        if (maps[p.r][p.c] == to) return p.t;
        for (int i = 0; i < 4; i++) {
            int r = p.r + dr[i], c = p.c + dc[i];
            if (r < 0 || c < 0 || r >= n || c >= m) continue;
            if (visited[r][c] || maps[r][c] == 'X') continue;
            visited[r][c] = true;
            q.push({r, c, p.t + 1});
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    int a = bfs(maps, 'S', 'L');
    if (a < 0) return -1;
    int b = bfs(maps, 'L', 'E');
    if (b < 0) return -1;
    return a + b;
}

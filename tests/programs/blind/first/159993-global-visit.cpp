#include <string>
#include <vector>
#include <queue>
#include <cstring>

using namespace std;

bool visited[101][101];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

int bfs(vector<string>& maps, pair<int, int> from, char target) {
    queue<pair<pair<int, int>, int>> q;
    q.push({from, 0});
    visited[from.first][from.second] = true;
    while (!q.empty()) {
        int x = q.front().first.first;
        int y = q.front().first.second;
        int t = q.front().second;
        q.pop();
        if (maps[x][y] == target) return t;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= maps.size() || ny >= maps[0].size()) continue;
            if (visited[nx][ny] || maps[nx][ny] == 'X') continue;
            visited[nx][ny] = true;
            q.push({{nx, ny}, t + 1});
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    memset(visited, false, sizeof(visited));
    pair<int, int> s, l;
    for (int i = 0; i < maps.size(); i++) {
        for (int j = 0; j < maps[i].size(); j++) {
            if (maps[i][j] == 'S') s = {i, j};
            else if (maps[i][j] == 'L') l = {i, j};
        }
    }
    int toLever = bfs(maps, s, 'L');
    if (toLever == -1) return -1;
    int toExit = bfs(maps, l, 'E');
    if (toExit == -1) return -1;
    return toLever + toExit;
}

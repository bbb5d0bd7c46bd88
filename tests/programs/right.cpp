// Right: one layer of distances per number of breaks. Reads K if the header has one.
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

#ifndef DISTANCE
#define DISTANCE int
#endif

char grid[1000][1002];

int main() {
    char header[64];
    int n, m, k = 1, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    fgets(header, sizeof header, stdin);
    sscanf(header, "%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    vector<DISTANCE> dist(n * m * (k + 1));
    auto at = [&](int r, int c, int b) -> DISTANCE& { return dist[(r * m + c) * (k + 1) + b]; };
    queue<tuple<int, int, int>> q;
    at(0, 0, 0) = 1;
    for (q.push({0, 0, 0}); !q.empty(); q.pop()) {
        auto [r, c, b] = q.front();
        if (r == n - 1 && c == m - 1) return printf("%d\n", at(r, c, b)), 0;
        for (int i = 0; i < 4; i++) {
            int y = r + dr[i], x = c + dc[i];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int nb = b + grid[y][x] - '0';
            if (nb > k || at(y, x, nb)) continue;
            at(y, x, nb) = at(r, c, b) + 1;
            q.push({y, x, nb});
        }
    }
    puts("-1");
}

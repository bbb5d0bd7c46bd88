#include <vector>
#include <queue>
#include <array>
using namespace std;

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<vector<bool>>> vis(m, vector<vector<bool>>(n, vector<bool>(k + 1, false)));
        int dirs[5] = {0, 1, 0, -1, 0};
        queue<array<int, 3>> q;
        q.push({0, 0, k});
        vis[0][0][k] = true;
        int steps = 0;
        while (!q.empty()) {
            for (int s = 0; s < q.size(); s++) {
                array<int, 3> t = q.front();
                q.pop();
                if (t[0] == m - 1 && t[1] == n - 1) return steps;
                for (int d = 0; d < 4; d++) {
                    int x = t[0] + dirs[d], y = t[1] + dirs[d + 1];
                    if (x < 0 || y < 0 || x >= m || y >= n) continue;
                    int rest = t[2] - grid[x][y];
                    if (rest >= 0 && !vis[x][y][rest]) {
                        vis[x][y][rest] = true;
                        q.push({x, y, rest});
                    }
                }
            }
            steps++;
        }
        return -1;
    }
};

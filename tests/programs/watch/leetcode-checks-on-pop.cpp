#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int n = grid.size(), m = grid[0].size();
        vector<vector<int>> vis(n, vector<int>(m, -1));
        queue<vector<int>> q;
        // x, y, length, eliminations left
        q.push({0, 0, 0, k});
        while (!q.empty()) {
            auto t = q.front();
            q.pop();
            int x = t[0], y = t[1];
            if (x < 0 || y < 0 || x >= n || y >= m) continue;
            if (x == n - 1 && y == m - 1) return t[2];
            if (grid[x][y] == 1) {
                if (t[3] > 0) t[3]--;
                else continue;
            }
            if (vis[x][y] >= t[3]) continue;
            vis[x][y] = t[3];
            q.push({x + 1, y, t[2] + 1, t[3]});
            q.push({x, y + 1, t[2] + 1, t[3]});
            q.push({x - 1, y, t[2] + 1, t[3]});
            q.push({x, y - 1, t[2] + 1, t[3]});
        }
        return -1;
    }
};

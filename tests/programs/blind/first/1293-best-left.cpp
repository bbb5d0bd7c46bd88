#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        // most eliminations left when reaching each cell
        vector<vector<int>> lives(m, vector<int>(n));
        queue<vector<int>> q;
        q.push({0, 0, k});
        lives[0][0] = k;
        int dirs[5] = {0, 1, 0, -1, 0};
        int steps = 0;
        while (!q.empty()) {
            for (int sz = q.size(); sz > 0; --sz) {
                auto t = q.front();
                q.pop();
                if (t[0] == m - 1 && t[1] == n - 1) return steps;
                for (int d = 0; d < 4; ++d) {
                    int x = t[0] + dirs[d], y = t[1] + dirs[d + 1];
                    if (x < 0 || y < 0 || x >= m || y >= n) continue;
                    int left = t[2] - grid[x][y];
                    if (left <= lives[x][y]) continue;
                    lives[x][y] = left;
                    q.push({x, y, left});
                }
            }
            ++steps;
        }
        return -1;
    }
};

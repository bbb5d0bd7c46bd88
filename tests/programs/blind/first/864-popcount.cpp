#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int n = grid.size(), m = grid[0].size(), totalKeys = 0;
        queue<array<int, 4>> q;
        bool vis[31][31][7] = {};
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == '@') {
                    q.push({i, j, 0, 0});
                    vis[i][j][0] = true;
                }
                if (islower(grid[i][j])) totalKeys++;
            }
        }
        int delRow[] = {-1, 0, 1, 0};
        int delCol[] = {0, 1, 0, -1};
        while (!q.empty()) {
            auto [row, col, mask, steps] = q.front();
            q.pop();
            for (int i = 0; i < 4; i++) {
                int r = row + delRow[i], c = col + delCol[i];
                if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == '#') continue;
                char ch = grid[r][c];
                if (isupper(ch) && !((mask >> (ch - 'A')) & 1)) continue;
                int newMask = islower(ch) ? mask | (1 << (ch - 'a')) : mask;
                int have = __builtin_popcount(newMask);
                if (have == totalKeys) return steps + 1;
                if (vis[r][c][have]) continue;
                vis[r][c][have] = true;
                q.push({r, c, newMask, steps + 1});
            }
        }
        return -1;
    }
};

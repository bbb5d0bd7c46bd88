// Right, with no includes, a debug line and a main that was left in.
class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int n = grid.size(), m = grid[0].size(), d[] = {0, 1, 0, -1, 0};
        cout << "n = " << n;
        vector<vector<int>> most(n, vector<int>(m, -1));
        queue<array<int, 4>> todo;
        for (todo.push({0, 0, k, 0}); !todo.empty(); todo.pop()) {
            auto [r, c, left, moves] = todo.front();
            if (r == n - 1 && c == m - 1) return moves;
            for (int i = 0; i < 4; i++) {
                int y = r + d[i], x = c + d[i + 1];
                if (y < 0 || x < 0 || y >= n || x >= m || left - grid[y][x] <= most[y][x]) continue;
                most[y][x] = left - grid[y][x];
                todo.push({y, x, most[y][x], moves + 1});
            }
        }
        return -1;
    }
};

int main() {
    vector<vector<int>> sample = {{0, 1}, {1, 0}};
    cout << Solution().shortestPath(sample, 1);
}

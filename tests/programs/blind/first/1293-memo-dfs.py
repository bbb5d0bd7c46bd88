from typing import List


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        memo = {}
        path = set()

        def dfs(i, j, rem):
            if i < 0 or j < 0 or i >= m or j >= n or (i, j) in path:
                return float('inf')
            rem -= grid[i][j]
            if rem < 0:
                return float('inf')
            if i == m - 1 and j == n - 1:
                return 0
            if (i, j, rem) in memo:
                return memo[(i, j, rem)]
            path.add((i, j))
            best = 1 + min(dfs(i + 1, j, rem), dfs(i - 1, j, rem),
                           dfs(i, j + 1, rem), dfs(i, j - 1, rem))
            path.remove((i, j))
            memo[(i, j, rem)] = best
            return best

        res = dfs(0, 0, k)
        return res if res != float('inf') else -1

class Solution(object):
    def shortestPath(self, grid, k):
        m = len(grid)
        n = len(grid[0])
        # fewest obstacles removed to get to each cell
        fewest = [[k + 1] * n for _ in range(m)]
        fewest[0][0] = 0
        q = [(0, 0, 0, 0)]

        def visit(i, j, removed, d):
            removed += grid[i][j]
            if removed < fewest[i][j]:
                fewest[i][j] = removed
                q.append((i, j, removed, d + 1))

        while q:
            i, j, removed, d = q.pop(0)
            if i == m - 1 and j == n - 1:
                return d
            if i + 1 < m:
                visit(i + 1, j, removed, d)
            if j + 1 < n:
                visit(i, j + 1, removed, d)
            if i - 1 > 0:
                visit(i - 1, j, removed, d)
            if j - 1 >= 0:
                visit(i, j - 1, removed, d)
        return -1

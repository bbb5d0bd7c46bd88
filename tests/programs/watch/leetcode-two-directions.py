import collections


class Solution(object):
    def shortestPath(self, grid, k):
        m, n = len(grid), len(grid[0])
        q = collections.deque([(0, 0, 0, 0)])
        vis = set([(0, 0, 0)])
        while q:
            r, c, obs, path = q.popleft()
            if r == m - 1 and c == n - 1:
                return path
            # head towards the target
            for a, b in [(0, 1), (1, 0)]:
                R, C = r + a, c + b
                if 0 <= R < m and 0 <= C < n:
                    o = obs + grid[R][C]
                    if o <= k and (R, C, o) not in vis:
                        vis.add((R, C, o))
                        q.append((R, C, o, path + 1))
        return -1

import collections

class Solution(object):
    def shortestPath(self, grid, k):
        """
        :type grid: List[List[int]]
        :type k: int
        :rtype: int
        """
        target = (len(grid) - 1, len(grid[0]) - 1)
        q = collections.deque([(0, 0, 0, 0)])
        visited = set()
        while q:
            x, y, removed, steps = q.popleft()
            if (x, y) == target:
                return steps
            if (x, y, removed) in visited:
                continue
            visited.add((x, y, removed))
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                try:
                    cell = grid[x + dx][y + dy]
                except IndexError:
                    continue
                if removed + cell <= k:
                    q.append((x + dx, y + dy, removed + cell, steps + 1))
        return -1

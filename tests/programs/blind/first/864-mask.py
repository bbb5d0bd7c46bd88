from collections import defaultdict, deque
from typing import List

class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        goal = 0
        frontier = deque()
        for i in range(m):
            for j in range(n):
                if grid[i][j] in "abcdef":
                    goal |= 1 << (ord(grid[i][j]) - ord('a'))
                if grid[i][j] == "@":
                    frontier.append((i, j, 0, 0))

        visited = defaultdict(set)  # mask -> cells
        while frontier:
            i, j, mask, dist = frontier.popleft()
            if mask == goal:
                return dist
            for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                x, y = i + di, j + dj
                if 0 <= x < m and 0 <= y < n and grid[x][y] != "#":
                    c = grid[x][y]
                    if c in "ABCDEF" and not mask >> (ord(c) - ord('A')) & 1:
                        continue
                    if c in "abcdef":
                        mask |= 1 << (ord(c) - ord('a'))
                    if (x, y) not in visited[mask]:
                        visited[mask].add((x, y))
                        frontier.append((x, y, mask, dist + 1))
        return -1

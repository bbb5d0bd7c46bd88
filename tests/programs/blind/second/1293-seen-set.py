from collections import deque
from typing import List


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        target = (rows - 1, cols - 1)
        directions = [(0, 1), (1, 0), (0, -1), (-1, 0)]

        queue = deque([(0, 0, k, 0)])
        seen = set()
        seen.add((0, 0, k))

        while queue:
            row, col, remain, steps = queue.popleft()
            if (row, col) == target:
                return steps

            for dr, dc in directions:
                r, c = row + dr, col + dc
                if 0 <= r < rows and 0 <= c < cols:
                    new_remain = k - grid[r][c]
                    state = (r, c, new_remain)
                    if new_remain >= 0 and state not in seen:
                        seen.add(state)
                        queue.append((r, c, new_remain, steps + 1))

        return -1

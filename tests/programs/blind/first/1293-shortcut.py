from collections import deque
from typing import List

class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        # enough eliminations to walk straight there
        if k >= rows + cols - 2:
            return rows + cols - 1

        queue = deque([(0, (0, 0, k))])
        seen = {(0, 0, k)}
        while queue:
            steps, (row, col, quota) = queue.popleft()
            if row == rows - 1 and col == cols - 1:
                return steps
            for r, c in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
                if 0 <= r < rows and 0 <= c < cols:
                    state = (r, c, quota - grid[r][c])
                    if state[2] >= 0 and state not in seen:
                        seen.add(state)
                        queue.append((steps + 1, state))
        return -1

# One mark per cell.
class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        todo, seen = deque([(0, 0, k, 0)]), {(0, 0)}
        while todo:
            r, c, left, moves = todo.popleft()
            if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
                return moves
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and left >= grid[y][x] and (y, x) not in seen:
                    seen.add((y, x))
                    todo.append((y, x, left - grid[y][x], moves + 1))
        return -1

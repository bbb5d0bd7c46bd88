# Wrong: one set of visited cells.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
queue, seen, answer = deque([(0, 0, False, 1)]), {(0, 0)}, -1
while queue:
    r, c, broken, steps = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = steps
        break
    for y, x in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and (y, x) not in seen:
            wall = grid[y][x] == "1"
            if not (wall and broken):
                seen.add((y, x))
                queue.append((y, x, broken or wall, steps + 1))
print(answer)

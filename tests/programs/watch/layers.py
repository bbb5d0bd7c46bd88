# Right. The tests make small slips in it.
from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
dist = [[[0] * 2 for _ in range(m)] for _ in range(n)]
dist[0][0][0] = 1
queue = deque([[0, 0, 0]])
while queue:
    r, c, broken = queue.popleft()
    if r == n - 1 and c == m - 1:
        print(dist[r][c][broken])
        break
    for y, x in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
        if 0 <= y < n and 0 <= x < m:
            if grid[y][x] == 0 and dist[y][x][broken] == 0:
                dist[y][x][broken] = dist[r][c][broken] + 1
                queue.append([y, x, broken])
            elif grid[y][x] == 1 and not broken:
                dist[y][x][1] = dist[r][c][0] + 1
                queue.append([y, x, 1])
else:
    print(-1)

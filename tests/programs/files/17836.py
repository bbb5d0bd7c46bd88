from collections import deque

n, m, t = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dist = [[[-1] * 2 for _ in range(m)] for _ in range(n)]
dist[0][0][0] = 0
queue = deque([(0, 0, 0)])
answer = None
while queue:
    r, c, sword = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = dist[r][c][sword]
        break
    for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if 0 <= y < n and 0 <= x < m and (sword or grid[y][x] != 1):
            has = sword | (grid[y][x] == 2)
            if dist[y][x][has] < 0:
                dist[y][x][has] = dist[r][c][sword] + 1
                queue.append((y, x, has))
print(answer if answer is not None and answer <= t else "Fail")

import sys
from collections import deque
input = sys.stdin.readline

n, m, t = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(n)]
time = [[-1] * m for _ in range(n)]
time[0][0] = 0
gram = float('inf')

q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    if castle[x][y] == 2:
        # 그람 먹으면 직진
        gram = time[x][y] + abs(n - x) + abs(m - y)
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nx = x + dx
        ny = y + dy
        if 0 <= nx < n and 0 <= ny < m:
            if time[nx][ny] == -1 and castle[nx][ny] != 1:
                time[nx][ny] = time[x][y] + 1
                q.append((nx, ny))

res = gram
if time[n-1][m-1] != -1:
    res = min(res, time[n-1][m-1])
print(res if res <= t else "Fail")

import sys
from collections import deque


def rescue():
    dq = deque()
    dq.append((0, 0, 0))
    seen[0][0] = 1
    while dq:
        y, x, t = dq.popleft()
        if (y, x) == (n - 1, m - 1):
            return t
        if room[y][x] == 2:
            return t + abs(n - 1 - y) + abs(m - 1 - x)
        for d in range(4):
            yy = y + dy[d]
            xx = x + dx[d]
            if yy < 0 or yy >= n or xx < 0 or xx >= m:
                continue
            if seen[yy][xx] or room[yy][xx] == 1:
                continue
            seen[yy][xx] = 1
            dq.append((yy, xx, t + 1))
    return sys.maxsize


dy, dx = (1, 0, -1, 0), (0, 1, 0, -1)
n, m, limit = map(int, sys.stdin.readline().split())
room = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
seen = [[0] * m for _ in range(n)]
ans = rescue()
print(ans if ans <= limit else 'Fail')

# Wrong: every row of dist is the same list.
from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
dist = [[[0] * 2 for _ in range(m)]] * n


def bfs():
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, b = queue.popleft()
        if r == n - 1 and c == m - 1:
            return dist[r][c][b]
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m:
                nb = b + grid[y][x]
                if nb < 2 and not dist[y][x][nb]:
                    dist[y][x][nb] = dist[r][c][b] + 1
                    queue.append((y, x, nb))
    return -1


print(bfs())

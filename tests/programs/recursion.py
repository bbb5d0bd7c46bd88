# Depth first, and a mark is never taken back.
import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen, arrivals = set(), []


def walk(r, c, b, d):
    if not (0 <= r < n and 0 <= c < m):
        return
    b += int(grid[r][c])
    if (r, c) == (n - 1, m - 1):
        arrivals.append(d)
    elif b < 2 and (r, c, b) not in seen:
        seen.add((r, c, b))
        for y, x in (r, c + 1), (r - 1, c), (r + 1, c), (r, c - 1):
            walk(y, x, b, d + 1)


walk(0, 0, 0, 1)
print(min(arrivals, default=-1))

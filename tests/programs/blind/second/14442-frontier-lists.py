import sys

def solve():
    n, m, k = map(int, sys.stdin.readline().split())
    mp = [sys.stdin.readline().strip() for _ in range(n)]
    seen = [[[False] * m for _ in range(n)] for _ in range(k + 1)]
    seen[0][0][0] = True
    cur = [(0, 0, 0)]
    length = 1
    while cur:
        nxt = []
        for y, x, used in cur:
            if (y, x) == (n - 1, m - 1):
                return length
            for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                yy, xx = y + a, x + b
                if not (0 <= yy < n and 0 <= xx < m):
                    continue
                u = used + 1 if mp[yy][xx] == '1' else used
                if u <= k and not seen[u][yy][xx]:
                    seen[u][yy][xx] = True
                    nxt.append((yy, xx, u))
            length += 1
        cur = nxt
    return -1

print(solve())

# Wrong: depth first, and a mark is never taken back.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = set()


def walk(r, c, state, dist):
    seen.add((r, c, state))
    best = dist if (r, c) == (n - 1, m - 1) else 10**9
    for y, x in (r + 1, c), (r - 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m:
            used = state + int(grid[y][x])
            if used < 2 and (y, x, used) not in seen:
                best = min(best, walk(y, x, used, dist + 1))
    return best


best = walk(0, 0, 0, 1)
print(best if best < 10**9 else -1)

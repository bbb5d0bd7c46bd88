# A negative index is not checked, and Python counts it from the end.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = [[[False] * 2 for _ in range(m)] for _ in range(n)]
seen[0][0][0] = True
todo = [(0, 0, 0, 1)]
for r, c, b, d in todo:
    if (r % n, c % m) == (n - 1, m - 1):
        print(d)
        break
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if -n <= y < n and -m <= x < m:
            nb = b + int(grid[y][x])
            if nb < 2 and not seen[y][x][nb]:
                seen[y][x][nb] = True
                todo.append((y, x, nb, d + 1))
else:
    print(-1)

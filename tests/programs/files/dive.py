from collections import deque

n, m, k = map(int, input().split())
grid = [input() for _ in range(n)]
seen, queue = {(0, 0, 0)}, deque([(0, 0, 0, 0)])
while queue:
    r, c, used, moves = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        print(moves)
        break
    for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if 0 <= y < n and 0 <= x < m and grid[y][x] != "#":
            after = used + 1 if grid[y][x] == "~" else 0
            mark = (y, x, after)
            if after <= k and mark not in seen:
                seen.add(mark)
                queue.append((y, x, after, moves + 1))
else:
    print(-1)

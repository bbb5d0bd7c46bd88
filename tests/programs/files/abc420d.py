from collections import deque

h, w = map(int, input().split())
grid = [input() for _ in range(h)]
r, c = divmod("".join(grid).index("S"), w)
seen = {(r, c, 0)}
queue = deque([(r, c, 0, 0)])
while queue:
    r, c, swapped, moves = queue.popleft()
    if grid[r][c] == "G":
        print(moves)
        break
    for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if 0 <= y < h and 0 <= x < w and grid[y][x] not in ("#", "xo"[swapped]):
            after = swapped ^ (grid[y][x] == "?")
            mark = (y, x, after)
            if mark not in seen:
                seen.add(mark)
                queue.append((y, x, after, moves + 1))
else:
    print(-1)

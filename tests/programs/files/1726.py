from collections import deque

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
start = tuple(int(word) - 1 for word in input().split())
goal = tuple(int(word) - 1 for word in input().split())
ahead = [(0, 1), (0, -1), (1, 0), (-1, 0)]
seen = {start}
queue = deque([(*start, 0)])
while queue:
    r, c, facing, moves = queue.popleft()
    if (r, c, facing) == goal:
        print(moves)
        break
    for cells in (1, 2, 3):
        y, x = r + ahead[facing][0] * cells, c + ahead[facing][1] * cells
        if not (0 <= y < n and 0 <= x < m) or grid[y][x] == "1":
            break  # in the way
        if (y, x, facing) in seen:
            continue  # marked
        seen.add((y, x, facing))
        queue.append((y, x, facing, moves + 1))
    for turned in (2, 3) if facing < 2 else (0, 1):
        if (r, c, turned) not in seen:
            seen.add((r, c, turned))
            queue.append((r, c, turned, moves + 1))

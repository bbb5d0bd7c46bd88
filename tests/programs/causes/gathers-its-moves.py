# One mark per cell. The moves of a state are gathered in a list before they are tested.
from collections import deque
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen, queue, answer = {(0, 0)}, deque([(0, 0, 0, 1)]), -1
while queue:
    r, c, used, cells = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = cells
        break
    moves = []
    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m:
            moves.append((y, x, used + int(grid[y][x]), cells + 1))
    for move in moves:
        y, x, walls, _ = move
        if walls < 2 and (y, x) not in seen:
            seen.add((y, x))
            queue.append(move)
print(answer)

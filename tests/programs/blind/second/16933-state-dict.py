from collections import deque

DAY, NIGHT = 0, 1

def neighbours(state):
    r, c, broke, time = state
    res = []
    for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        nr = r + dr
        nc = c + dc
        if nr in (-1, n) or nc in (-1, m):
            continue
        if maze[nr][nc] == 0:
            res.append((nr, nc, broke, 1 - time))
        elif time == DAY and broke < k:
            res.append((nr, nc, broke + 1, time))
    res.append((r, c, broke, 1 - time))  # stay
    return res

n, m, k = map(int, input().split())
maze = [[int(ch) for ch in input().strip()] for _ in range(n)]

start = (0, 0, 0, DAY)
dist = {start: 1}
todo = deque([start])
while todo:
    s = todo.popleft()
    if s[:2] == (n - 1, m - 1):
        print(dist[s])
        break
    for t in neighbours(s):
        if t not in dist:
            dist[t] = dist[s] + 1
            todo.append(t)
else:
    print(-1)

import sys
from collections import deque

data = sys.stdin.read().split()
K, W, H = int(data[0]), int(data[1]), int(data[2])
g = [data[3 + i*W: 3 + (i+1)*W] for i in range(H)]

WALK = ((0, 1), (1, 0), (0, -1), (-1, 0))
JUMP = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
seen = {(0, 0, 0)}
Q = deque([(0, 0, 0, 0)])


def expand(r, c, used, cnt, dirs):
    for a, b in dirs:
        nr, nc = r + a, c + b
        if nr < 0 or nc < 0 or nr >= H or nc >= W:
            continue
        if g[nr][nc] == '1':
            return
        if (nr, nc, used) not in seen:
            seen.add((nr, nc, used))
            Q.append((nr, nc, used, cnt + 1))


answer = -1
while Q:
    r, c, used, cnt = Q.popleft()
    if r == H - 1 and c == W - 1:
        answer = cnt
        break
    expand(r, c, used, cnt, WALK)
    if used < K:
        expand(r, c, used + 1, cnt, JUMP)
print(answer)

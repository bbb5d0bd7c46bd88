from collections import deque

# 동 서 남 북
step = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}
turn = {1: (3, 4), 2: (3, 4), 3: (1, 2), 4: (1, 2)}

M, N = map(int, input().split())
factory = [[1] * (N + 2)]
for _ in range(M):
    factory.append([1] + list(map(int, input().split())) + [1])
factory.append([1] * (N + 2))
sr, sc, sd = map(int, input().split())
er, ec, ed = map(int, input().split())

cost = {(sr, sc, sd): 0}
q = deque([(sr, sc, sd)])
while q:
    r, c, d = q.popleft()
    now = cost[(r, c, d)]
    if r == er and c == ec:
        print(now)
        break
    for k in (1, 2, 3):
        nr = r + step[d][0] * k
        nc = c + step[d][1] * k
        if factory[nr][nc] == 1:
            break
        if (nr, nc, d) not in cost:
            cost[(nr, nc, d)] = now + 1
            q.append((nr, nc, d))
    for nd in turn[d]:
        if (r, c, nd) not in cost:
            cost[(r, c, nd)] = now + 1
            q.append((r, c, nd))

from collections import deque

M, N = map(int, input().split())
factory = [list(map(int, input().split())) for _ in range(M)]
sx, sy, sd = map(lambda v: int(v) - 1, input().split())
ex, ey, ed = map(lambda v: int(v) - 1, input().split())

# 동 서 남 북
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
turn = [[2, 3], [2, 3], [0, 1], [0, 1]]
visited = [[[0] * 4 for _ in range(N)] for _ in range(M)]
visited[sx][sy][sd] = 1
q = deque([(sx, sy, sd, 0)])

while q:
    x, y, d, cnt = q.popleft()
    if (x, y, d) == (ex, ey, ed):
        print(cnt)
        break
    for k in range(1, 4):
        nx, ny = x + dx[d] * k, y + dy[d] * k
        if not (0 <= nx < M and 0 <= ny < N) or factory[nx][ny]:
            break
        if visited[nx][ny][d]:
            break
        visited[nx][ny][d] = 1
        q.append((nx, ny, d, cnt + 1))
    for nd in turn[d]:
        if not visited[x][y][nd]:
            visited[x][y][nd] = 1
            q.append((x, y, nd, cnt + 1))

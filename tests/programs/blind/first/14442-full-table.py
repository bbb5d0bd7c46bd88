from collections import deque
import sys

N, M, K = map(int, sys.stdin.readline().split())
arr = []
for _ in range(N):
    arr.append(sys.stdin.readline().strip())

# visit[부순 횟수][행][열]
visit = [[[-1] * M for _ in range(N)] for _ in range(K + 1)]
visit[0][0][0] = 1
queue = deque()
queue.append([0, 0, 0])

while queue:
    w, y, x = queue.popleft()
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        ny, nx = y + dy, x + dx
        if not (0 <= ny < N and 0 <= nx < M):
            continue
        if arr[ny][nx] == '0' and visit[w][ny][nx] == -1:
            visit[w][ny][nx] = visit[w][y][x] + 1
            queue.append([w, ny, nx])
        elif arr[ny][nx] == '1' and w < K and visit[w + 1][ny][nx] == -1:
            visit[w + 1][ny][nx] = visit[w][y][x] + 1
            queue.append([w + 1, ny, nx])

print(visit[K][N - 1][M - 1])

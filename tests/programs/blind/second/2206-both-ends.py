from collections import deque

INF = 10**9
N, M = map(int, input().split())
board = [input().strip() for _ in range(N)]


def spread(sr, sc):
    d = [[INF] * M for _ in range(N)]
    d[sr][sc] = 1
    dq = deque([(sr, sc)])
    while dq:
        r, c = dq.popleft()
        for nr, nc in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
            if 0 <= nr < N and 0 <= nc < M and d[nr][nc] == INF:
                d[nr][nc] = d[r][c] + 1
                # 벽은 거리만 적고 큐에는 안 넣음
                if board[nr][nc] == '0':
                    dq.append((nr, nc))
    return d


a = spread(0, 0)
b = spread(N-1, M-1)
ans = INF
for i in range(N):
    for j in range(M):
        if board[i][j] == '1':
            ans = min(ans, a[i][j] + b[i][j] - 1)

if ans >= INF:
    print(-1)
else:
    print(ans)

import sys
from collections import deque
INF = 10 ** 9

def spread(sr, sc):
    d = [[INF] * M for _ in range(N)]
    d[sr][sc] = 1
    q = deque([(sr, sc)])
    while q:
        r, c = q.popleft()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < N and 0 <= b < M and d[a][b] == INF:
                d[a][b] = d[r][c] + 1
                if g[a][b] == '0':  # 벽은 거리만 적고 멈춤
                    q.append((a, b))
    return d

data = sys.stdin.read().split()
N, M = int(data[0]), int(data[1])
g = data[2:]
A = spread(0, 0)
B = spread(N - 1, M - 1)
ans = min(A[i][j] + B[i][j] - 1 for i in range(N) for j in range(M))
print(-1 if ans >= INF else ans)

import sys
from collections import deque
input = sys.stdin.readline

N, M, K = map(int, input().split())
board = [input().strip() for _ in range(N)]
visited = [[[False] * (K+1) for _ in range(M)] for _ in range(N)]
D = ((0, 1), (1, 0), (0, -1), (-1, 0))

def bfs():
    q = deque([(1, 0, 0, 0)])
    visited[0][0][0] = True
    while q:
        t, r, c, k = q.popleft()
        if r == N-1 and c == M-1:
            return t
        for dr, dc in D:
            nr, nc = r+dr, c+dc
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if board[nr][nc] == '0':
                if not visited[nr][nc][k]:
                    visited[nr][nc][k] = True
                    q.append((t+1, nr, nc, k))
            elif k < K and not visited[nr][nc][k+1]:
                visited[nr][nc][k+1] = True
                if t % 2 == 1:  # 낮
                    q.append((t+1, nr, nc, k+1))
                else:  # 밤이면 하루 기다렸다가 부순다
                    q.append((t+2, nr, nc, k+1))
    return -1

print(bfs())

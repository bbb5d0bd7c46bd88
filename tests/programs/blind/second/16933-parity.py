from collections import deque
import sys
input = sys.stdin.readline

N, M, K = map(int, input().split())
arr = [input().rstrip() for _ in range(N)]
visit = [[[0]*(K+1) for _ in range(M)] for _ in range(N)]
visit[0][0][0] = 1
q = deque([(0, 0, 0, 1)])
result = -1
while q:
    i, j, k, t = q.popleft()
    if i == N-1 and j == M-1:
        result = t
        break
    day = t % 2 == 0
    need_wait = False
    for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
        ni, nj = i+di, j+dj
        if 0 <= ni < N and 0 <= nj < M:
            if arr[ni][nj] == '0':
                if not visit[ni][nj][k]:
                    visit[ni][nj][k] = 1
                    q.append((ni, nj, k, t+1))
            elif k < K and not visit[ni][nj][k+1]:
                if day:
                    visit[ni][nj][k+1] = 1
                    q.append((ni, nj, k+1, t+1))
                else:
                    need_wait = True
    if need_wait:  # 낮까지 대기
        q.append((i, j, k, t+1))
print(result)

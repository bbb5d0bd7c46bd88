from collections import deque

N, M, T = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(N)]
time = [[-1] * M for _ in range(N)]
time[0][0] = 0
result = 10 ** 9

q = deque([(0, 0)])
while q:
    i, j = q.popleft()
    if castle[i][j] == 2:
        # 그람을 찾으면 공주까지 직진
        result = min(result, time[i][j] + (N - 1 - i) + (M - 1 - j))
    if i == N - 1 and j == M - 1:
        result = min(result, time[i][j])
    for di, dj in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
        ni, nj = i + di, j + dj
        if 0 <= ni < N and 0 <= nj < M and castle[ni][nj] != 1 and time[ni][nj] == -1:
            time[ni][nj] = time[i][j] + 1
            q.append((ni, nj))

if result < T:
    print(result)
else:
    print("Fail")

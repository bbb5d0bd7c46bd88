from collections import deque
H, W = map(int, input().split())
A = [input() for _ in range(H)]
INF = 1 << 60
dist = [[[INF] * W for _ in range(H)] for _ in range(2)]
Q = deque()
for i in range(H):
    for j in range(W):
        if A[i][j] == "S":
            dist[0][i][j] = 0
            Q.append((0, i, j))
        if A[i][j] == "G":
            gi, gj = i, j
NG = ["#x", "#o"]
while Q:
    f, i, j = Q.popleft()
    for di, dj in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        ni, nj = i + di, j + dj
        if not (0 <= ni < H and 0 <= nj < W):
            continue
        if A[ni][nj] in NG[f]:
            continue
        nf = 1 if A[ni][nj] == "?" else f
        if dist[nf][ni][nj] == INF:
            dist[nf][ni][nj] = dist[f][i][j] + 1
            Q.append((nf, ni, nj))
ans = min(dist[0][gi][gj], dist[1][gi][gj])
print(ans if ans < INF else -1)

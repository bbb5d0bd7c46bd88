from collections import deque
H, W = map(int, input().split())
A = [input() for _ in range(H)]
INF = 1 << 60
D = [[[INF]*W for _ in range(H)] for _ in range(2)]
que = deque()
for i in range(H):
    for j in range(W):
        if A[i][j] == "S":
            D[0][i][j] = 0
            que.append((0, i, j))
        if A[i][j] == "G":
            gi, gj = i, j
while que:
    f, i, j = que.popleft()
    for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        ni, nj = i+di, j+dj
        if not (0 <= ni < H and 0 <= nj < W): continue
        c = A[ni][nj]
        if c == "#": continue
        if c == "x" and f == 0: continue
        nf = f ^ (c == "?")
        if D[nf][ni][nj] == INF:
            D[nf][ni][nj] = D[f][i][j] + 1
            que.append((nf, ni, nj))
ans = min(D[0][gi][gj], D[1][gi][gj])
print(ans if ans < INF else -1)

from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input().strip())) for _ in range(n)]
dist = [[[0] * m for _ in range(n)] for _ in range(2)]
dist[0][0][0] = 1
q = deque()
q.append((0, 0, 0))
while q:
    z, r, c = q.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr, nc = r + dr, c + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        nz = z + graph[nr][nc]
        if nz < 2 and dist[nz][nr][nc] == 0:
            dist[nz][nr][nc] = dist[z][r][c] + 1
            q.append((nz, nr, nc))

# 부순 경우와 안 부순 경우 중 작은 값
res = min(dist[0][-1][-1], dist[1][-1][-1])
print(res if res else -1)

from collections import deque

n, m, k = map(int, input().split())
g = [list(map(int, input())) for _ in range(n)]
# 그 칸에 도착했을 때 부순 벽의 최솟값
low = [[k + 1] * m for _ in range(n)]
low[0][0] = 0
q = deque([(0, 0, 0)])
sun = True
cnt = 1

while q:
    for _ in range(len(q)):
        x, y, b = q.popleft()
        if (x, y) == (n - 1, m - 1):
            print(cnt)
            exit()
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < m:
                nb = b + g[nx][ny]
                if nb >= low[nx][ny]:
                    continue
                if g[nx][ny] and not sun:
                    q.append((x, y, b))
                else:
                    low[nx][ny] = nb
                    q.append((nx, ny, nb))
        sun = not sun
    cnt += 1
print(-1)

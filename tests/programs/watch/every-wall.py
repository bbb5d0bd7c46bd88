from collections import deque

def bfs():
    check = {(0, 0): 1}
    q = deque([(0, 0)])
    while q:
        now = q.popleft()
        for d in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            nxt = (now[0] + d[0], now[1] + d[1])
            if 0 <= nxt[0] < n and 0 <= nxt[1] < m and nxt not in check and a[nxt[0]][nxt[1]] == '0':
                check[nxt] = check[now] + 1
                q.append(nxt)
    return check.get((n - 1, m - 1))

n, m = map(int, input().split())
a = [list(input().strip()) for _ in range(n)]
results = [bfs()]
for i in range(n):
    for j in range(m):
        if a[i][j] == '1':
            a[i][j] = '0'
            results.append(bfs())
            a[i][j] = '1'
results = [r for r in results if r is not None]
print(min(results) if results else -1)

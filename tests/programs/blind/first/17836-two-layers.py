from queue import Queue

n, m, t = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

# 0: 검 없음, 1: 검 있음
visited = [[[False] * m for _ in range(n)]] * 2
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

Q = Queue()
Q.put((0, 0, 0, 0))
visited[0][0][0] = True
ans = "Fail"
while not Q.empty():
    x, y, sword, sec = Q.get()
    if sec > t:
        break
    if x == n - 1 and y == m - 1:
        ans = sec
        break
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m:
            if a[nx][ny] == 1 and sword == 0:
                continue
            ns = 1 if a[nx][ny] == 2 else sword
            if not visited[ns][nx][ny]:
                visited[ns][nx][ny] = True
                Q.put((nx, ny, ns, sec + 1))
print(ans)

from collections import deque

n, m, t = map(int, input().split())
a = []
for _ in range(n):
    a.append(list(map(int, input().split())))

v = [[[False, False] for _ in range(m)] for _ in range(n)]
dq = deque()
dq.append((0, 0, 0, 0))
ans = None

while len(dq) > 0:
    r, c, s, t = dq.popleft()
    if a[r][c] == 2:
        s = 1
    if v[r][c][s]:
        continue
    v[r][c][s] = True
    if r == n - 1 and c == m - 1:
        ans = t
        break
    if r + 1 < n and (s or a[r + 1][c] != 1):
        dq.append((r + 1, c, s, t + 1))
    if c + 1 < m and (s or a[r][c + 1] != 1):
        dq.append((r, c + 1, s, t + 1))
    if r > 0 and (s or a[r - 1][c] != 1):
        dq.append((r - 1, c, s, t + 1))
    if c > 0 and (s or a[r][c - 1] != 1):
        dq.append((r, c - 1, s, t + 1))

if ans is not None and ans <= t:
    print(ans)
else:
    print("Fail")

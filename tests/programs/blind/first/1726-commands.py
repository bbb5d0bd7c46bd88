import sys
from collections import deque
input = sys.stdin.readline

DIR = [(0, 1), (0, -1), (1, 0), (-1, 0)]

def commands(r, c, d):
    yield r, c, (d + 1) % 4
    yield r, c, (d - 1) % 4
    for _ in range(3):
        r += DIR[d][0]
        c += DIR[d][1]
        if r < 0 or c < 0 or r >= n or c >= m or rail[r][c] == '1':
            return
        yield r, c, d

n, m = map(int, input().split())
rail = [input().split() for _ in range(n)]
start = tuple(int(x) - 1 for x in input().split())
end = tuple(int(x) - 1 for x in input().split())

dist = {start: 0}
dq = deque([start])
while dq:
    cur = dq.popleft()
    if cur == end:
        break
    for nxt in commands(*cur):
        if nxt not in dist:
            dist[nxt] = dist[cur] + 1
            dq.append(nxt)
print(dist.get(end, -1))

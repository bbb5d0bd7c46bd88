from collections import deque

n, m = map(int, input().split())
miro = []
for i in range(n):
    row = list(input().strip())
    if '0' in row:
        sx, sy = i, row.index('0')
    miro.append(row)

dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
check = [[[False] * 64 for _ in range(m)] for _ in range(n)]

def go():
    q = deque([(sx, sy, 0, 0)])
    check[sx][sy][0] = True
    while q:
        x, y, key, cnt = q.popleft()
        if miro[x][y] == '1':
            return cnt
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if not (0 <= nx < n and 0 <= ny < m) or miro[nx][ny] == '#':
                continue
            ch = miro[nx][ny]
            nkey = key
            if ch.islower():    # 열쇠
                nkey = key + (1 << (ord(ch) - 97))
            elif ch.isupper():  # 문
                if not key & (1 << (ord(ch) - 65)):
                    continue
            if not check[nx][ny][nkey]:
                check[nx][ny][nkey] = True
                q.append((nx, ny, nkey, cnt + 1))
    return -1

print(go())

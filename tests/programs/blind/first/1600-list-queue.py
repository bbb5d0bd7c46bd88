import sys
input = sys.stdin.readline

k = int(input())
w, h = map(int, input().split())
s = [list(map(int, input().split())) for i in range(h)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
hx = [-2, -1, 1, 2, 2, 1, -1, -2]
hy = [1, 2, 2, 1, -1, -2, -2, -1]
v = [[[-1 for i in range(k + 1)] for i in range(w)] for i in range(h)]
v[0][0][0] = 0
q = [(0, 0, 0)]
res = -1
while len(q) > 0:
    x, y, z = q.pop(0)
    if x == h - 1 and y == w - 1:
        res = v[x][y][z]
        break
    if z < k:  # 말처럼 이동
        for i in range(8):
            nx, ny = x + hx[i], y + hy[i]
            if 0 <= nx < h and 0 <= ny < w and s[nx][ny] != 1 and v[nx][ny][z + 1] < 0:
                v[nx][ny][z + 1] = v[x][y][z] + 1
                q.append((nx, ny, z + 1))
    else:  # 원숭이 이동
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < h and 0 <= ny < w and s[nx][ny] != 1 and v[nx][ny][z] < 0:
                v[nx][ny][z] = v[x][y][z] + 1
                q.append((nx, ny, z))
print(res)

import sys
sys.setrecursionlimit(10**6)

# 시계방향: 북 동 남 서
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
conv = {1: 1, 2: 3, 3: 0, 4: 2}

def read_pos():
    r, c, d = map(int, input().split())
    return r - 1, c - 1, conv[d]

def search(level, depth):
    if not level:
        return -1
    if goal in level:
        return depth
    nxt = []
    for r, c, d in level:
        cand = [(r, c, (d + 1) % 4), (r, c, (d + 3) % 4)]
        for i in range(1, 4):
            nr, nc = r + dr[d] * i, c + dc[d] * i
            if not (0 <= nr < R and 0 <= nc < C) or rail[nr][nc]:
                break
            cand.append((nr, nc, d))
        for x, y, z in cand:
            if not used[x][y][z]:
                used[x][y][z] = 1
                nxt.append((x, y, z))
    return search(nxt, depth + 1)

R, C = map(int, input().split())
rail = [list(map(int, input().split())) for _ in range(R)]
start = read_pos()
goal = read_pos()
used = [[[0] * 4 for _ in range(C)] for _ in range(R)]
used[start[0]][start[1]][start[2]] = 1
print(search([start], 0))

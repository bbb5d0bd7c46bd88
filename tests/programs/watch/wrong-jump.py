from collections import deque

K = int(input())
W, H = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(H)]
monkey = [(0, 1), (1, 0), (0, -1), (-1, 0)]
horse = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, 2), (2, -1), (2, 1)]
v = [[[-1] * (K + 1) for _ in range(W)] for _ in range(H)]

def bfs():
    q = deque([(0, 0, K)])
    v[0][0][K] = 0
    while q:
        y, x, k = q.popleft()
        if y == H - 1 and x == W - 1:
            return v[y][x][k]
        for moves, nk in ((monkey, k), (horse, k - 1)):
            if nk < 0:
                continue
            for dy, dx in moves:
                ny, nx = y + dy, x + dx
                if 0 <= ny < H and 0 <= nx < W and not land[ny][nx] and v[ny][nx][nk] < 0:
                    v[ny][nx][nk] = v[y][x][k] + 1
                    q.append((ny, nx, nk))
    return -1

print(bfs())

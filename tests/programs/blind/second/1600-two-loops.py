from collections import deque

k = int(input())
w, h = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(h)]

monkey = [(1, 0), (-1, 0), (0, 1), (0, -1)]
horse = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

def inside(y, x):
    return 0 <= y < h and 0 <= x < w

def bfs():
    visited = [[[-1] * (k+1) for _ in range(w)] for _ in range(h)]
    visited[0][0][k] = 0
    queue = deque([[0, 0, k]])
    while queue:
        y, x, left = queue.popleft()
        now = visited[y][x][left]
        if y == h-1 and x == w-1:
            return now
        for dy, dx in monkey:
            ny, nx = y+dy, x+dx
            if inside(ny, nx) and field[ny][nx] == 0 and visited[ny][nx][left] == -1:
                visited[ny][nx][left] = now + 1
                queue.append([ny, nx, left])
        # 말처럼 이동
        if left > 0:
            for dy, dx in horse:
                ny, nx = y+dy, x+dx
                if inside(ny, nx) and visited[ny][nx][left-1] == -1:
                    visited[ny][nx][left-1] = now + 1
                    queue.append([ny, nx, left-1])
    return -1

print(bfs())

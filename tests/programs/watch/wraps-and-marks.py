from collections import deque

n, m = map(int, input().split())
maze = [[int(ch) for ch in input().strip()] for _ in range(n)]
seen = [[[False, False] for _ in range(m)] for _ in range(n)]

def solve():
    q = deque([(0, 0, 1, 1)])
    seen[0][0][1] = True
    while q:
        x, y, chance, step = q.popleft()
        if x == m - 1 and y == n - 1:
            return step
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            try:
                wall = maze[ny][nx]
            except IndexError:
                continue
            if wall > chance or seen[ny][nx][chance - wall]:
                continue
            seen[ny][nx][chance - wall] = True
            q.append((nx, ny, chance - wall, step + 1))
    return -1

print(solve())

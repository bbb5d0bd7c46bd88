from collections import deque

def bfs(src, dst, maps):
    n, m = len(maps), len(maps[0])
    d = [[-1] * m for _ in range(n)]
    d[src[0]][src[1]] = 0
    q = deque([src])
    while q:
        y, x = q.popleft()
        if (y, x) == dst:
            return d[y][x]
        for dy, dx in zip([1, -1, 0, 0], [0, 0, 1, -1]):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] != 'X' and d[ny][nx] < 0:
                d[ny][nx] = d[y][x] + 1
                q.append((ny, nx))
    return -1

def solution(maps):
    for i, row in enumerate(maps):
        if 'S' in row:
            start = (i, row.index('S'))
        elif 'L' in row:
            lever = (i, row.index('L'))
        elif 'E' in row:
            end = (i, row.index('E'))

    # 시작 -> 레버, 레버 -> 출구
    first = bfs(start, lever, maps)
    second = bfs(lever, end, maps)
    if first == -1 or second == -1:
        return -1
    return first + second

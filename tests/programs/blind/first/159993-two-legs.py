from collections import deque

def bfs(start, end, maps):
    n, m = len(maps), len(maps[0])
    visited = [[False] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        if start in maps[i]:
            j = maps[i].index(start)
            q.append((i, j, 0))
            visited[i][j] = True
    while q:
        y, x, cost = q.popleft()
        if maps[y][x] == end:
            return cost
        for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m and maps[ny][nx] != 'X' and not visited[ny][nx]:
                visited[ny][nx] = True
                q.append((ny, nx, cost + 1))
    return -1

def solution(maps):
    path1 = bfs('S', 'L', maps)  # 시작 -> 레버
    path2 = bfs('L', 'E', maps)  # 레버 -> 출구
    if path1 == -1 and path2 == -1:
        return -1
    return path1 + path2

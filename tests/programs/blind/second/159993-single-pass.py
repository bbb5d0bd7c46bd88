from collections import deque

def solution(maps):
    answer = -1
    h = len(maps)
    w = len(maps[0])
    visited = [[[0, 0] for _ in range(w)] for _ in range(h)]
    q = deque()
    for i in range(h):
        for j in range(w):
            if maps[i][j] == "S":
                q.append((i, j, 0))
                visited[i][j][0] = 1

    lever = 0
    while q:
        x, y, sec = q.popleft()
        if maps[x][y] == "L":
            lever = 1  # 레버 당김
        if maps[x][y] == "E" and lever:
            answer = sec
            break
        for a, b in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            nx, ny = x + a, y + b
            if nx < 0 or nx >= h or ny < 0 or ny >= w:
                continue
            if maps[nx][ny] == "X" or visited[nx][ny][lever]:
                continue
            visited[nx][ny][lever] = 1
            q.append((nx, ny, sec + 1))
    return answer

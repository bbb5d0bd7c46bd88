N, M = map(int, input().split())
arr = []
for i in range(N):
    arr.append(list(map(int, input())))
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
visit = [[0] * M for _ in range(N)]

def bfs():
    queue = [[0, 0, False]]
    visit[0][0] = 1
    while len(queue) > 0:
        x, y, crashed = queue.pop(0)
        if x == N - 1 and y == M - 1:
            return visit[x][y]
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or ny < 0 or nx >= N or ny >= M:
                continue
            if visit[nx][ny] != 0:
                continue
            if arr[nx][ny] == 0:
                visit[nx][ny] = visit[x][y] + 1
                queue.append([nx, ny, crashed])
            elif not crashed:
                visit[nx][ny] = visit[x][y] + 1
                queue.append([nx, ny, True])
    return -1

print(bfs())

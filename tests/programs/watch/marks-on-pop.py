from queue import Queue

N, M = map(int, input().split())
MAP = [input() for _ in range(N)]
visited = [[[False] * 2 for _ in range(M)] for _ in range(N)]
dy = (0, 1, 0, -1)
dx = (1, 0, -1, 0)
que = Queue()
que.put((0, 0, 1, 0))
answer = -1
while not que.empty():
    y, x, d, b = que.get()
    visited[y][x][b] = True  # 방문 처리
    if y == N - 1 and x == M - 1:
        answer = d
        break
    for k in range(4):
        yy, xx = y + dy[k], x + dx[k]
        if 0 <= yy < N and 0 <= xx < M:
            if MAP[yy][xx] == '0' and not visited[yy][xx][b]:
                que.put((yy, xx, d + 1, b))
            if MAP[yy][xx] == '1' and b == 0 and not visited[yy][xx][1]:
                que.put((yy, xx, d + 1, 1))
print(answer)

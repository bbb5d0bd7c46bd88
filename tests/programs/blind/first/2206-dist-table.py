import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
graph = [list(map(int, input().rstrip())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs():
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    q = deque([(0, 0, True)])
    while q:
        x, y, chance = q.popleft()
        if x == n - 1 and y == m - 1:
            return dist[x][y]
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and dist[nx][ny] == 0:
                if graph[nx][ny] == 0:
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny, chance))
                elif chance:  # 벽 부수기
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny, False))
    return -1

print(bfs())

from collections import deque
import sys
input = sys.stdin.readline

N, M = map(int, input().split())
miro = [list(input().rstrip()) for _ in range(N)]
visited = [[[False] * 64 for _ in range(M)] for _ in range(N)]
q = deque()
for i in range(N):
    for j in range(M):
        if miro[i][j] == '0':
            q.append((i, j, 0, 0))
            visited[i][j][0] = True

def bfs():
    while q:
        x, y, key, cnt = q.popleft()
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < N and 0 <= ny < M) or visited[nx][ny][key]:
                continue
            ch = miro[nx][ny]
            if ch == '1':
                return cnt + 1
            if ch == '.':
                visited[nx][ny][key] = True
                q.append((nx, ny, key, cnt + 1))
            elif ch in 'abcdef':  # 열쇠
                nkey = key | 1 << (ord(ch) - 97)
                visited[nx][ny][nkey] = True
                q.append((nx, ny, nkey, cnt + 1))
            elif ch in 'ABCDEF' and key & 1 << (ord(ch) - 65):  # 문
                visited[nx][ny][key] = True
                q.append((nx, ny, key, cnt + 1))
    return -1

print(bfs())

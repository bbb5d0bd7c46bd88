from collections import deque

def solution(maps):
    answer = -1
    row = len(maps)
    col = len(maps[0])
    dr = [-1, 1, 0, 0]
    dc = [0, 0, -1, 1]
    check = [[0] * col for _ in range(row)]
    que = deque()
    for r in range(row):
        for c in range(col):
            if maps[r][c] == "S":
                que.append([r, c, 0])
                check[r][c] = 1

    lever = False
    while que:
        r, c, sec = que.popleft()
        if maps[r][c] == "L" and not lever:
            # 레버를 당기고 다시 탐색
            lever = True
            check = [[0] * col for _ in range(row)]
            check[r][c] = 1
        if maps[r][c] == "E" and lever:
            answer = sec
            break
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < row and 0 <= nc < col:
                if maps[nr][nc] != "X" and check[nr][nc] == 0:
                    check[nr][nc] = 1
                    que.append([nr, nc, sec + 1])
    return answer

from collections import deque

n, m, k = map(int, input().split())
maps = [list(input()) for _ in range(n)]
check = [[[0] * (k + 1) for _ in range(m)] for _ in range(n)]
move = [(1, 0), (-1, 0), (0, 1), (0, -1)]

dq = deque([(0, 0, k)])
check[0][0][k] = 1
answer = -1
while dq:
    a, b, left = dq.popleft()
    if a == n-1 and b == m-1:
        answer = check[a][b][left]
        break
    for da, db in move:
        na = a + da
        nb = b + db
        if 0 <= na < n and 0 <= nb < m:
            if maps[na][nb] == 1:
                # 남은 횟수가 있으면 부순다
                if left > 0 and not check[na][nb][left-1]:
                    check[na][nb][left-1] = check[a][b][left] + 1
                    dq.append((na, nb, left-1))
            elif not check[na][nb][left]:
                check[na][nb][left] = check[a][b][left] + 1
                dq.append((na, nb, left))
print(answer)

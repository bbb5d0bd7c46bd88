import sys
from collections import deque

def main():
    n, m = map(int, sys.stdin.readline().split())
    room = [sys.stdin.readline().strip() for _ in range(n)]
    cur = deque([(0, 0, 0)])
    seen = {(0, 0, 0)}
    t = 0
    while cur:
        t += 1
        for _ in range(len(cur)):
            i, j, used = cur.popleft()
            if i == n - 1 and j == m - 1:
                return t
            for ni, nj in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
                if ni in (-1, n) or nj in (-1, m):
                    continue
                if room[ni][nj] == '0':
                    s = (ni, nj, 0)
                elif used == 0:
                    s = (ni, nj, 1)
                else:
                    continue
                if s not in seen:
                    seen.add(s)
                    cur.append(s)
    return -1

print(main())

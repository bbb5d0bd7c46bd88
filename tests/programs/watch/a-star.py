import heapq
import sys

n, m = map(int, sys.stdin.readline().split())
grid = [sys.stdin.readline().strip() for _ in range(n)]

def h(r, c):
    return (n - 1 - r) + (m - 1 - c)

def astar():
    heap = [(1 + h(0, 0), 1, 0, 0, False)]
    closed = set()
    while heap:
        f, g, r, c, broke = heapq.heappop(heap)
        if (r, c, broke) in closed:
            continue
        closed.add((r, c, broke))
        if h(r, c) == 0:
            return g
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if nr < 0 or nr >= n or nc < 0 or nc >= m:
                continue
            wall = grid[nr][nc] == '1'
            if wall and broke:
                continue
            if (nr, nc, broke or wall) not in closed:
                heapq.heappush(heap, (g + 1 + h(nr, nc), g + 1, nr, nc, broke or wall))
    return -1

print(astar())

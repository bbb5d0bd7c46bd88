import heapq
import sys
read = sys.stdin.readline
INF = float('inf')


def dijkstra(field, h, w, limit):
    best = {(0, 0, 0): 1}
    pq = [(0, 1, 0, 0)]
    while pq:
        broken, cost, i, j = heapq.heappop(pq)
        if i == h - 1 and j == w - 1:
            return cost
        if best[(i, j, broken)] < cost:
            continue
        for di, dj in zip((1, -1, 0, 0), (0, 0, 1, -1)):
            ni, nj = i + di, j + dj
            if 0 <= ni < h and 0 <= nj < w:
                nb = broken + field[ni][nj]
                if nb <= limit and cost + 1 < best.get((ni, nj, nb), INF):
                    best[(ni, nj, nb)] = cost + 1
                    heapq.heappush(pq, (nb, cost + 1, ni, nj))
    return -1


if __name__ == "__main__":
    h, w, limit = map(int, read().split())
    field = [[int(ch) for ch in read().strip()] for _ in range(h)]
    print(dijkstra(field, h, w, limit))

def solve():
    N, M = map(int, input().split())
    MAP = [input() for _ in range(N)]
    seen = {(0, 0, 0)}
    now = [(0, 0, 0)]
    step = 1
    while now:
        step += 1
        nxt = []
        for r, c, used in now:
            for a, b in ((r+1, c), (r, c+1), (r-1, c), (r, c-1)):
                if a < 0 or b < 0 or a >= N or b >= M:
                    continue
                if (a, b) == (N-1, M-1):
                    return step
                u = used + int(MAP[a][b])
                if u < 2 and (a, b, u) not in seen:
                    seen.add((a, b, u))
                    nxt.append((a, b, u))
        now = nxt
    return -1


print(solve())

from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    r, c = divmod("".join(maps).index("S"), m)
    seen, queue = {(r, c, 0)}, deque([(r, c, 0, 0)])
    while queue:
        r, c, pulled, moves = queue.popleft()
        if maps[r][c] == "E" and pulled:
            return moves
        for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if 0 <= y < n and 0 <= x < m and maps[y][x] != "X":
                after = pulled | (maps[y][x] == "L")
                mark = (y, x, after)
                if mark not in seen:
                    seen.add(mark)
                    queue.append((y, x, after, moves + 1))
    return -1


print(solution(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]))

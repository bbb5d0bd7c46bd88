from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
start = [(r, c) for r in range(n) for c in range(m) if maze[r][c] == "0"][0]


def escape(sr, sc):
    queue = deque([(sr, sc, set(), 0)])
    history = {(sr, sc, frozenset())}
    while queue:
        r, c, bag, time = queue.popleft()
        if maze[r][c] == "1":
            return time
        for nr, nc in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
            if nr not in range(n) or nc not in range(m):
                continue
            cell = maze[nr][nc]
            if cell == "#":
                continue
            if cell.isupper() and cell.lower() not in bag:
                continue
            new_bag = bag
            if cell.islower():
                new_bag.add(cell)
            state = (nr, nc, frozenset(new_bag))
            if state not in history:
                history.add(state)
                queue.append((nr, nc, new_bag, time + 1))
    return -1


print(escape(*start))

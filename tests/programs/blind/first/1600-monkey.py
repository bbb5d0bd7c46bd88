from collections import deque

K = int(input())
W, H = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(H)]

monkey = [(0, 1), (0, -1), (1, 0), (-1, 0)]
horse = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, 1), (2, 1)]

def can_go(r, c):
    return 0 <= r < H and 0 <= c < W and land[r][c] == 0

def search():
    seen = set()
    seen.add((0, 0, K))
    todo = deque([(0, 0, K, 0)])
    while todo:
        r, c, left, moves = todo.popleft()
        if r == H - 1 and c == W - 1:
            return moves
        for dr, dc in monkey:
            if can_go(r + dr, c + dc) and (r + dr, c + dc, left) not in seen:
                seen.add((r + dr, c + dc, left))
                todo.append((r + dr, c + dc, left, moves + 1))
        if left:
            for dr, dc in horse:
                if can_go(r + dr, c + dc) and (r + dr, c + dc, left - 1) not in seen:
                    seen.add((r + dr, c + dc, left - 1))
                    todo.append((r + dr, c + dc, left - 1, moves + 1))
    return -1

print(search())

from heapq import heappush, heappop

h, w = map(int, input().split())
first = [input() for _ in range(h)]
second = [row.replace("o", "x").replace("x", "o") for row in first]
boards = [first, second]

for y in range(h):
    if "S" in first[y]:
        sy, sx = y, first[y].find("S")

done = set()
hq = [(0, sy, sx, 0)]
ans = -1
while hq:
    cost, y, x, b = heappop(hq)
    if (y, x, b) in done:
        continue
    done.add((y, x, b))
    if first[y][x] == "G":
        ans = cost
        break
    if first[y][x] == "?":
        b = 1 - b
    for y2, x2 in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
        if 0 <= y2 < h and 0 <= x2 < w and boards[b][y2][x2] not in "#x":
            heappush(hq, (cost + 1, y2, x2, b))
print(ans)

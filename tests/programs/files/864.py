class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        n, m, cells = len(grid), len(grid[0]), "".join(grid)
        wanted = sum(1 << ord(tile) - 97 for tile in cells if tile.islower())
        r, c = divmod(cells.index("@"), m)
        seen, queue = {(r, c, 0)}, deque([(r, c, 0, 0)])
        while queue:
            r, c, keys, moves = queue.popleft()
            if keys == wanted:
                return moves
            for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if not (0 <= y < n and 0 <= x < m) or grid[y][x] == "#":
                    continue
                tile = grid[y][x]
                if tile.isupper() and not keys >> ord(tile) - 65 & 1:
                    continue
                after = keys | 1 << ord(tile) - 97 if tile.islower() else keys
                mark = (y, x, after)
                if mark not in seen:
                    seen.add(mark)
                    queue.append((y, x, after, moves + 1))
        return -1

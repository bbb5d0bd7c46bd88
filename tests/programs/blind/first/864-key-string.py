from collections import deque
from typing import List

class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        R, C = len(grid), len(grid[0])
        total = 0
        for r, line in enumerate(grid):
            for c, ch in enumerate(line):
                if ch == '@':
                    sr, sc = r, c
                elif ch.islower():
                    total += 1

        q = deque([(sr, sc, '', 0)])
        seen = {(sr, sc, '')}
        while q:
            r, c, keys, moves = q.popleft()
            if len(keys) == total:
                return moves
            for nr, nc in ((r-1, c), (r+1, c), (r, c-1), (r, c+1)):
                if not (0 <= nr < R and 0 <= nc < C) or grid[nr][nc] == '#':
                    continue
                ch = grid[nr][nc]
                if ch.isupper() and ch.lower() not in keys:
                    continue
                got = keys
                if ch.islower():
                    got = ''.join(sorted(keys + ch))
                if (nr, nc, got) not in seen:
                    seen.add((nr, nc, got))
                    q.append((nr, nc, got, moves + 1))
        return -1

from collections import deque, defaultdict
from typing import List

class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        cnt = sum(ch.islower() for line in grid for ch in line)
        full = 1 << cnt - 1
        sr = [i for i in range(m) if '@' in grid[i]][0]
        sc = grid[sr].find('@')

        # mask -> cells reached with that mask
        seen = defaultdict(set)
        seen[0].add((sr, sc))
        q = deque([(sr, sc, 0)])
        moves = 0
        while q:
            moves += 1
            for _ in range(len(q)):
                r, c, mask = q.popleft()
                for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                    nr, nc = r + dr, c + dc
                    if 0 <= nr < m and 0 <= nc < n and grid[nr][nc] != '#':
                        cell = grid[nr][nc]
                        new = mask
                        if cell.isupper() and not (mask >> (ord(cell) - ord('A'))) & 1:
                            continue
                        if cell.islower():
                            new |= 1 << (ord(cell) - ord('a'))
                            if new == full:
                                return moves
                        if (nr, nc) not in seen[new]:
                            seen[new].add((nr, nc))
                            q.append((nr, nc, new))
        return -1

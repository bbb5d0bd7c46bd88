import collections


class Solution:
    def shortestPathAllKeys(self, grid):
        R, C = len(grid), len(grid[0])
        total = 0
        for i in range(R):
            for j in range(C):
                if grid[i][j] == '@':
                    si, sj = i, j
                elif grid[i][j] in 'abcdef':
                    total += 1

        q = collections.deque([(si, sj, '', 0)])
        visited = {(si, sj, '')}
        while q:
            i, j, keys, steps = q.popleft()
            if len(keys) == total:
                return steps
            for x, y in ((i+1, j), (i-1, j), (i, j+1), (i, j-1)):
                if x < 0 or y < 0 or x == R or y == C:
                    continue
                ch = grid[x][y]
                if ch == '#':
                    continue
                if ch in 'ABCDEF' and ch.lower() not in keys:
                    continue
                got = keys
                if ch in 'abcdef':
                    got = ''.join(sorted(keys + ch))
                if (x, y, got) not in visited:
                    visited.add((x, y, got))
                    q.append((x, y, got, steps + 1))
        return -1

from collections import deque


class Maze:
    KEYS = "abcde"

    def __init__(self):
        self.n, self.m = map(int, input().split())
        self.cell = {}
        for r in range(self.n):
            for c, ch in enumerate(input().strip()):
                self.cell[r, c] = ch
                if ch == "0":
                    self.start = (r, c)

    def can_enter(self, pos, bag):
        ch = self.cell.get(pos, "#")
        if ch == "#":
            return False
        if ch.isupper():
            return ch.lower() in bag
        return True

    def escape(self):
        q = deque([(self.start, frozenset(), 0)])
        done = set()
        while q:
            pos, bag, moves = q.popleft()
            here = self.cell[pos]
            if here == "1":
                return moves
            if here in self.KEYS:
                bag = bag | {here}
            if (pos, bag) in done:
                continue
            done.add((pos, bag))
            r, c = pos
            for nxt in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if self.can_enter(nxt, bag):
                    q.append((nxt, bag, moves + 1))
        return -1


print(Maze().escape())

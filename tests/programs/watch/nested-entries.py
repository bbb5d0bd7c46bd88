from queue import Queue
from dataclasses import dataclass
@dataclass(frozen=True)
class S:
    pos: tuple
    used: bool
def main():
    n, m = map(int, input().split())
    g = [input() for _ in range(n)]
    q=Queue(); q.put((S((0,0),False),1))
    seen=set()
    while not q.empty():
        s,d=q.get()
        if s.pos in seen:
            continue
        seen.add(s.pos)
        if s.pos==(n-1,m-1): return d
        r,c=s.pos
        for a,b in (r+1,c),(r,c+1),(r-1,c),(r,c-1):
            if 0<=a<n and 0<=b<m:
                if g[a][b]=='0': q.put((S((a,b),s.used),d+1))
                elif not s.used: q.put((S((a,b),True),d+1))
    return -1
if __name__=='__main__':
    print(main())

from collections import deque
n,m,K=map(int,input().split())
g=[input() for _ in range(n)]
v={(0,0,0)}
q=deque([(0,0,0,1,True)])
while q:
    r,c,k,d,day=q.popleft()
    if (r,c)==(n-1,m-1): print(d);break
    for a,b in (r+1,c),(r,c+1),(r-1,c),(r,c-1):
        if not(0<=a<n and 0<=b<m): continue
        if g[a][b]=='0' and (a,b,k) not in v:
            v.add((a,b,k))
            q.append((a,b,k,d+1,not day))
        elif g[a][b]=='1' and k<K and (a,b,k+1) not in v:
            v.add((a,b,k+1))
            if day:
                q.append((a,b,k+1,d+1,False))
            else:
                q.append((r,c,k,d+1,True))
else: print(-1)

import sys
from collections import deque

def main():
    data = sys.stdin.read().split()
    h, w = int(data[0]), int(data[1])
    w += 2
    s = "#" * w + "".join("#" + row + "#" for row in data[2:]) + "#" * w
    st = s.index("S")
    d = [[-1, -1] for _ in s]
    d[st][0] = 0
    todo = deque([(st, 0)])
    while todo:
        v, sw = todo.pop()
        if s[v] == "G":
            print(d[v][sw])
            return
        for u in (v - w, v - 1, v + 1, v + w):
            c = s[u]
            if c == "#" or (c == "x" and sw == 0) or (c == "o" and sw == 1):
                continue
            t = sw ^ (c == "?")
            if d[u][t] == -1:
                d[u][t] = d[v][sw] + 1
                todo.append((u, t))
    print(-1)

main()

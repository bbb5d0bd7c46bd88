import java.util.*;

class State {
    int r, c, bomb;
    State(int r, int c, int bomb) { this.r = r; this.c = c; this.bomb = bomb; }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = in.next().toCharArray();
        int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        Set<State> seen = new HashSet<>();
        Queue<State> queue = new LinkedList<>();
        State first = new State(0, 0, 1);
        queue.offer(first);
        seen.add(first);
        int depth = 1;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int s = 0; s < size; s++) {
                State cur = queue.poll();
                if (cur.r == n - 1 && cur.c == m - 1) {
                    System.out.println(depth);
                    return;
                }
                for (int[] d : dirs) {
                    int r = cur.r + d[0], c = cur.c + d[1];
                    if (r < 0 || c < 0 || r >= n || c >= m) continue;
                    State next = new State(r, c, cur.bomb - (g[r][c] - '0'));
                    if (next.bomb >= 0 && seen.add(next)) queue.offer(next);
                }
            }
            depth++;
        }
        System.out.println(-1);
    }
}

import java.util.*;

public class Main {
    record State(int r, int c, int flip, int cost) {}

    static boolean passable(char ch, int flip) {
        boolean ok = true;
        switch (ch) {
            case '#':
                ok = false;
                break;
            case 'o':
                ok = flip == 0;
            case 'x':
                ok = flip == 1;
                break;
        }
        return ok;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        char[][] a = new char[h][];
        Queue<State> queue = new ArrayDeque<>();
        for (int i = 0; i < h; i++) {
            String line = sc.next();
            a[i] = line.toCharArray();
            if (line.contains("S")) queue.add(new State(i, line.indexOf('S'), 0, 0));
        }
        boolean[][][] done = new boolean[h][w][2];
        int[] d = {0, 1, 0, -1, 0};
        while (!queue.isEmpty()) {
            State s = queue.poll();
            if (done[s.r()][s.c()][s.flip()]) continue;
            done[s.r()][s.c()][s.flip()] = true;
            if (a[s.r()][s.c()] == 'G') {
                System.out.println(s.cost());
                return;
            }
            for (int i = 0; i < 4; i++) {
                int r = s.r() + d[i], c = s.c() + d[i + 1];
                if (r < 0 || r >= h || c < 0 || c >= w) continue;
                if (!passable(a[r][c], s.flip())) continue;
                int f = a[r][c] == '?' ? 1 - s.flip() : s.flip();
                queue.add(new State(r, c, f, s.cost() + 1));
            }
        }
        System.out.println(-1);
    }
}

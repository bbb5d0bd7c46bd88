import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static Queue<Integer> qx = new LinkedList<>(), qy = new LinkedList<>();
    static Queue<Integer> qb = new LinkedList<>(), qd = new LinkedList<>();
    static int n, m;
    static int[][] map;
    static boolean[][][] check;

    static void go(int x, int y, int b, int d) {
        if (x == 0 || y == 0 || x > n || y > m) return;
        b += map[x][y];
        if (b > 1 || check[x][y][b]) return;
        check[x][y][b] = true;
        qx.add(x); qy.add(y); qb.add(b); qd.add(d);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        m = s.nextInt();
        map = new int[n + 1][m + 1];
        check = new boolean[n + 1][m + 1][2];
        for (int i = 1; i <= n; i++) {
            String t = s.next();
            for (int j = 1; j <= m; j++) map[i][j] = t.charAt(j - 1) - 48;
        }
        go(1, 1, 0, 1);
        while (!qx.isEmpty()) {
            int x = qx.poll(), y = qy.poll(), b = qb.poll(), d = qd.poll();
            if (x == n && y == m) { System.out.print(d); return; }
            go(x + 1, y, b, d + 1);
            go(x - 1, y, b, d + 1);
            go(x, y + 1, b, d + 1);
            go(x, y - 1, b, d + 1);
        }
        System.out.print(-1);
    }
}

import java.util.*;

public class Main {
    static int n, m, k;
    static String[] map;
    static int[][] dir = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        k = sc.nextInt();
        map = new String[n];
        for (int i = 0; i < n; i++) map[i] = sc.next();
        System.out.println(bfs());
    }

    static int bfs() {
        boolean[][][][] visit = new boolean[2][k + 1][n][m];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[]{0, 0, 0, 0, 1}); // x, y, 부순 수, 0 낮 1 밤, 거리
        visit[0][0][0][0] = true;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int x = p[0], y = p[1], cnt = p[2], night = p[3], dist = p[4];
            if (x == n - 1 && y == m - 1) return dist;
            for (int[] d : dir) {
                int nx = x + d[0], ny = y + d[1];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                int nc = cnt;
                if (map[nx].charAt(ny) == '1') {
                    if (night == 1 || cnt == k) continue;
                    nc++;
                }
                if (visit[1 - night][nc][nx][ny]) continue;
                visit[1 - night][nc][nx][ny] = true;
                q.add(new int[]{nx, ny, nc, 1 - night, dist + 1});
            }
            if (night == 1 && !visit[0][cnt][x][y]) {
                visit[0][cnt][x][y] = true;
                q.add(new int[]{x, y, cnt, 0, dist});
            }
        }
        return -1;
    }
}

import java.io.*;
import java.util.*;

class Robot {
    int x, y, dir, cmd;
    public Robot(int x, int y, int dir, int cmd) {
        this.x = x;
        this.y = y;
        this.dir = dir;
        this.cmd = cmd;
    }
}

public class Main {
    static int[] dx = {0, 0, 0, 1, -1};
    static int[] dy = {0, 1, -1, 0, 0};

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt();
        int[][] map = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++) map[i][j] = in.nextInt();
        Robot s = new Robot(in.nextInt(), in.nextInt(), in.nextInt(), 0);
        Robot e = new Robot(in.nextInt(), in.nextInt(), in.nextInt(), 0);

        boolean[][][] visit = new boolean[m + 1][n + 1][5];
        Queue<Robot> q = new LinkedList<>();
        q.add(s);
        visit[s.x][s.y][s.dir] = true;
        while (!q.isEmpty()) {
            Robot r = q.remove();
            if (r.x == e.x && r.y == e.y && r.dir == e.dir) {
                System.out.println(r.cmd);
                return;
            }
            // 명령 1. Go k
            int nx = r.x, ny = r.y;
            for (int k = 1; k <= 3; k++) {
                nx += dx[r.dir] * k;
                ny += dy[r.dir] * k;
                if (nx < 1 || ny < 1 || nx > m || ny > n || map[nx][ny] == 1) break;
                if (visit[nx][ny][r.dir]) continue;
                visit[nx][ny][r.dir] = true;
                q.add(new Robot(nx, ny, r.dir, r.cmd + 1));
            }
            // 명령 2. Turn dir
            int from = r.dir <= 2 ? 3 : 1;
            for (int d = from; d <= from + 1; d++) {
                if (!visit[r.x][r.y][d]) {
                    visit[r.x][r.y][d] = true;
                    q.add(new Robot(r.x, r.y, d, r.cmd + 1));
                }
            }
        }
    }
}

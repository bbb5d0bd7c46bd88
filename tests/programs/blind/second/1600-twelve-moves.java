import java.util.*;

public class Main {
    // 앞 4개는 원숭이, 뒤 8개는 말
    static int[] dy = {0, 1, 0, -1, 1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dx = {1, 0, -1, 0, 2, 1, -1, -2, -2, -1, 1, 2};
    static int K, W, H;
    static int[][] map;

    static int bfs() {
        boolean[][][] visited = new boolean[K + 1][H][W];
        LinkedList<int[]> q = new LinkedList<>();
        q.offer(new int[]{0, 0, 0});
        visited[0][0][0] = true;
        int time = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            while (size-- > 0) {
                int[] p = q.poll();
                if (p[0] == H - 1 && p[1] == W - 1) return time;
                for (int d = 0; d < 12; d++) {
                    int y = p[0] + dy[d];
                    int x = p[1] + dx[d];
                    int k = p[2];
                    if (d > 4) k++;
                    if (k > K || y < 0 || x < 0 || y >= H || x >= W) continue;
                    if (map[y][x] == 1 || visited[k][y][x]) continue;
                    visited[k][y][x] = true;
                    q.offer(new int[]{y, x, k});
                }
            }
            time++;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        K = sc.nextInt();
        W = sc.nextInt();
        H = sc.nextInt();
        map = new int[H][W];
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++)
                map[i][j] = sc.nextInt();
        System.out.println(bfs());
    }
}

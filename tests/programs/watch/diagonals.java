import java.io.*;
import java.util.*;

public class Main {
    static int n, m;
    static int[][] arr;
    static int[][][] dist;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        arr = new int[n + 1][m + 1];
        dist = new int[2][n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            String s = br.readLine();
            for (int j = 1; j <= m; j++) arr[i][j] = s.charAt(j - 1) - '0';
        }
        System.out.println(bfs());
    }

    static int bfs() {
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[]{0, 1, 1});
        dist[0][1][1] = 1;
        while (!q.isEmpty()) {
            int[] c = q.poll();
            if (c[1] == n && c[2] == m) return dist[c[0]][n][m];
            for (int a = -1; a <= 1; a++) {
                for (int b = -1; b <= 1; b++) {
                    if (a == 0 && b == 0) continue;
                    int r = c[1] + a, k = c[2] + b;
                    if (r < 1 || k < 1 || r > n || k > m) continue;
                    int w = c[0] + arr[r][k];
                    if (w > 1 || dist[w][r][k] > 0) continue;
                    dist[w][r][k] = dist[c[0]][c[1]][c[2]] + 1;
                    q.offer(new int[]{w, r, k});
                }
            }
        }
        return -1;
    }
}

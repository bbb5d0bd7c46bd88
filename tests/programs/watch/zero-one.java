import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        String[] a = new String[n];
        for (int i = 0; i < n; i++) a[i] = br.readLine();
        // 오른쪽/아래는 비용 0, 왼쪽/위는 비용 1
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        int[][][] back = new int[2][n][m];
        for (int[][] p : back) for (int[] r : p) Arrays.fill(r, Integer.MAX_VALUE);
        Deque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[]{0, 0, 0, 0});
        back[0][0][0] = 0;
        while (!dq.isEmpty()) {
            int[] c = dq.pollFirst();
            if (c[3] > back[c[2]][c[0]][c[1]]) continue;
            if (c[0] == n - 1 && c[1] == m - 1) {
                System.out.println(n + m - 1 + 2 * c[3]);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int y = c[0] + dy[i], x = c[1] + dx[i], cost = c[3] + i / 2;
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                int b = c[2] + a[y].charAt(x) - '0';
                if (b > 1 || back[b][y][x] <= cost) continue;
                back[b][y][x] = cost;
                if (i < 2) dq.addFirst(new int[]{y, x, b, cost});
                else dq.addLast(new int[]{y, x, b, cost});
            }
        }
        System.out.println(-1);
    }
}

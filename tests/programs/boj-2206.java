// Right. The file is in CP949, has a package, and is not named after its class. 벽 부수고 이동하기
package study.week3;

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(header.nextToken()), m = Integer.parseInt(header.nextToken());
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.readLine().toCharArray();
        boolean[][][] visited = new boolean[n][m][2]; // 방문 배열
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == n - 1 && now[1] == m - 1) {
                System.out.println(now[3]);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int y = now[0] + dr[i], x = now[1] + dc[i];
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                int b = now[2] + grid[y][x] - '0';
                if (b > 1 || visited[y][x][b]) continue;
                visited[y][x][b] = true;
                queue.add(new int[] {y, x, b, now[3] + 1});
            }
        }
        System.out.println(-1);
    }
}

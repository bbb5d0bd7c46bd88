import java.io.*;
import java.util.*;

public class Main {
    static int K, W, H;
    static int[][] map;
    static boolean[][] visited;
    static Queue<Monkey> q = new ArrayDeque<>();
    static int[] hx = {-2, -1, 1, 2, 2, 1, -1, -2}, hy = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[] mx = {1, 0, -1, 0}, my = {0, 1, 0, -1};

    static class Monkey {
        int x, y, k, time;
        Monkey(int x, int y, int k, int time) { this.x = x; this.y = y; this.k = k; this.time = time; }
    }

    static void push(int x, int y, int k, int time) {
        if (x < 0 || y < 0 || x >= W || y >= H || map[y][x] == 1 || visited[y][x]) return;
        visited[y][x] = true;
        q.offer(new Monkey(x, y, k, time));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        K = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        W = Integer.parseInt(st.nextToken());
        H = Integer.parseInt(st.nextToken());
        map = new int[H][W];
        visited = new boolean[H][W];
        for (int i = 0; i < H; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < W; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        push(0, 0, K, 0);
        while (!q.isEmpty()) {
            Monkey c = q.poll();
            if (c.x == W - 1 && c.y == H - 1) { System.out.println(c.time); return; }
            if (c.k > 0) // 말처럼 이동
                for (int i = 0; i < 8; i++) push(c.x + hx[i], c.y + hy[i], c.k - 1, c.time + 1);
            for (int i = 0; i < 4; i++) push(c.x + mx[i], c.y + my[i], c.k, c.time + 1);
        }
        System.out.println(-1);
    }
}

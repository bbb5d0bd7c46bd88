import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, len, crash;
        Node(int r, int c, int len, int crash) {
            this.r = r; this.c = c; this.len = len; this.crash = crash;
        }
    }
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        char[][] map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();

        boolean[][][] v = new boolean[2][N][M];
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(0, 0, 1, 0));
        v[0][0][0] = true;
        while (!q.isEmpty()) {
            Node now = q.poll();
            if (now.r == N - 1 && now.c == M - 1) {
                System.out.println(now.len);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int nr = now.r + dr[d], nc = now.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
                if (map[nr][nc] == '0' && !v[now.crash][nr][nc]) {
                    v[now.crash][nr][nc] = true;
                    q.offer(new Node(nr, nc, now.len + 1, now.crash));
                } else if (map[nr][nc] == '1' && now.crash == 0) {
                    now.crash = 1;
                    v[1][nr][nc] = true;
                    q.offer(new Node(nr, nc, now.len + 1, now.crash));
                }
            }
        }
        System.out.println(-1);
    }
}

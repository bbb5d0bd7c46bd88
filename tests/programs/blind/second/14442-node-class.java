import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, dist, cnt;
        Node(int r, int c, int dist, int cnt) {
            this.r = r; this.c = c; this.dist = dist; this.cnt = cnt;
        }
    }
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        int K = Integer.parseInt(st.nextToken());
        char[][] map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();

        boolean[][][] v = new boolean[N][M][11];
        Queue<Node> q = new ArrayDeque<>();
        q.add(new Node(0, 0, 1, 0));
        v[0][0][0] = true;
        int ans = -1;
        while (!q.isEmpty()) {
            Node now = q.poll();
            if (now.r == N - 1 && now.c == M - 1) {
                ans = now.dist;
                break;
            }
            for (int d = 0; d < 4; d++) {
                int nr = now.r + dr[d];
                int nc = now.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
                if (map[nr][nc] == '0') { // 빈 칸
                    if (v[nr][nc][now.cnt]) continue;
                    v[nr][nc][now.cnt] = true;
                    q.add(new Node(nr, nc, now.dist + 1, now.cnt));
                } else if (now.cnt < K && !v[nr][nc][now.cnt + 1]) { // 벽
                    v[nr][nc][now.cnt + 1] = true;
                    q.add(new Node(nr, nc, now.cnt + 1, now.dist + 1));
                }
            }
        }
        System.out.println(ans);
    }
}

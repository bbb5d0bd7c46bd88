import java.io.*;
import java.util.*;

public class Main {
    static class Loc {
        int i, j, cnt;
        boolean destroyed;
        Loc(int i, int j, int cnt, boolean destroyed) {
            this.i = i; this.j = j; this.cnt = cnt; this.destroyed = destroyed;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] in = br.readLine().split(" ");
        int N = Integer.parseInt(in[0]), M = Integer.parseInt(in[1]);
        char[][] map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();
        int[] dx = {0, 0, -1, 1}, dy = {-1, 1, 0, 0};
        boolean[][][] visited = new boolean[N][M][2];
        Queue<Loc> q = new LinkedList<>();
        q.add(new Loc(0, 0, 1, false));
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            Loc now = q.poll();
            if (now.i == N - 1 && now.j == M - 1) {
                System.out.println(now.cnt);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int nx = now.i + dx[d], ny = now.j + dy[d];
                if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
                if (map[nx][ny] == '0') { // 벽이 아니면
                    if (!visited[nx][ny][0] && !visited[nx][ny][1]) {
                        visited[nx][ny][now.destroyed ? 1 : 0] = true;
                        q.add(new Loc(nx, ny, now.cnt + 1, now.destroyed));
                    }
                } else if (!now.destroyed && !visited[nx][ny][1]) { // 벽이면
                    visited[nx][ny][1] = true;
                    q.add(new Loc(nx, ny, now.cnt + 1, true));
                }
            }
        }
        System.out.println(-1);
    }
}

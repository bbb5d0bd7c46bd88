import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken()), C = Integer.parseInt(st.nextToken());
        boolean[][] wall = new boolean[R][C];
        for (int r = 0; r < R; r++) {
            String line = br.readLine();
            for (int c = 0; c < C; c++) wall[r][c] = line.charAt(c) == '1';
        }
        boolean[][][] v = new boolean[R][C][2];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 0, 1}); // 행, 열, 거리, 남은 기회
        v[0][0][1] = true;
        int result = -1;
        while (!q.isEmpty()) {
            int[] t = q.poll();
            if (t[0] == R - 1 && t[1] == C - 1) { result = t[2]; break; }
            for (int d = 0; d < 4; d++) {
                int r = t[0] + dr[d], c = t[1] + dc[d];
                if (r < 0 || r >= R || c < 0 || c >= C) continue;
                int k = wall[r][c] ? t[3] - 1 : t[3];
                if (k < 0 || v[r][c][k]) continue;
                v[r][c][k] = true;
                q.add(new int[] {r, c, t[2] + 1, k});
            }
        }
        bw.write(result + "\n");
        bw.flush();
    }
}

import java.util.*;

class Solution {
    int[] dx = {0, 1, 0, -1};
    int[] dy = {1, 0, -1, 0};

    public int solution(String[] maps) {
        int n = maps.length;
        int m = maps[0].length();
        int[][][] dist = new int[n][m][2];
        Queue<int[]> q = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            int j = maps[i].indexOf('S');
            if (j >= 0) {
                q.add(new int[]{i, j, 0});
                dist[i][j][0] = 1;
            }
        }

        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int i = 0; i < 4; i++) {
                int nx = now[0] + dx[i];
                int ny = now[1] + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                char c = maps[nx].charAt(ny);
                int lever = c == 'L' ? 1 : now[2];
                if (c == 'X' || dist[nx][ny][lever] > 0) continue;
                if (c == 'E') {
                    if (lever == 1) return dist[now[0]][now[1]][now[2]];
                    continue;
                }
                dist[nx][ny][lever] = dist[now[0]][now[1]][now[2]] + 1;
                q.add(new int[]{nx, ny, lever});
            }
        }
        return -1;
    }
}

import java.util.*;

class Solution {
    private static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int shortestPathAllKeys(String[] grid) {
        int m = grid.length, n = grid[0].length();
        int all = 0, start = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                char c = grid[i].charAt(j);
                if (c == '@') start = i * n + j;
                if (Character.isLowerCase(c)) all |= 1 << (c - 'a');
            }
        }
        int[][] dist = new int[m * n][64];
        for (int[] row : dist) Arrays.fill(row, -1);
        Deque<int[]> dq = new ArrayDeque<>();
        dq.addLast(new int[]{start, 0});
        dist[start][0] = 0;
        while (!dq.isEmpty()) {
            int[] cur = dq.pollFirst();
            int pos = cur[0], mask = cur[1];
            if (mask == all) return dist[pos][mask];
            for (int[] d : DIRS) {
                int x = pos / n + d[0];
                int y = pos % n + d[1];
                if (x < 0 || x >= m || y < 0 || y >= n) continue;
                char c = grid[x].charAt(y);
                if (c == '#') continue;
                if (Character.isUpperCase(c) && (mask >> (c - 'A') & 1) == 0) continue;
                int nm = Character.isLowerCase(c) ? mask | 1 << (c - 'a') : mask;
                int np = x * m + y;
                if (dist[np][nm] != -1) continue;
                dist[np][nm] = dist[pos][mask] + 1;
                dq.addLast(new int[]{np, nm});
            }
        }
        return -1;
    }
}

import java.util.*;

class Solution {
    public int solution(String[] maps) {
        int n = maps.length, m = maps[0].length(), start = String.join("", maps).indexOf('S');
        boolean[][][] seen = new boolean[n][m][2];
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {start / m, start % m, 0, 0}));
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (maps[now[0]].charAt(now[1]) == 'E' && now[2] == 1) return now[3];
            for (int[] by : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int y = now[0] + by[0], x = now[1] + by[1];
                if (y < 0 || x < 0 || y >= n || x >= m || maps[y].charAt(x) == 'X') continue;
                int pulled = maps[y].charAt(x) == 'L' ? 1 : now[2];
                if (seen[y][x][pulled]) continue;
                seen[y][x][pulled] = true;
                queue.add(new int[] {y, x, pulled, now[3] + 1});
            }
        }
        return -1;
    }
}

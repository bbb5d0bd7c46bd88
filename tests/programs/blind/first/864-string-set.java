import java.util.*;

class Solution {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int shortestPathAllKeys(String[] grid) {
        int m = grid.length, n = grid[0].length();
        int all = 0;
        Deque<int[]> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                char c = grid[i].charAt(j);
                if (c >= 'a' && c <= 'f') all |= 1 << (c - 'a');
                if (c == '@') {
                    queue.addLast(new int[]{i, j, 0, 0});
                    seen.add(i + "," + j + "," + 0);
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] cur = queue.pollFirst();
            if (cur[2] == all) return cur[3];
            for (int[] d : DIRS) {
                int x = cur[0] + d[0], y = cur[1] + d[1], keys = cur[2];
                if (x < 0 || x >= m || y < 0 || y >= m) continue;
                char c = grid[x].charAt(y);
                if (c == '#') continue;
                if (c >= 'A' && c <= 'F' && (keys >> (c - 'A') & 1) == 0) continue;
                if (c >= 'a' && c <= 'f') keys |= 1 << (c - 'a');
                if (seen.add(x + "," + y + "," + keys)) {
                    queue.addLast(new int[]{x, y, keys, cur[3] + 1});
                }
            }
        }
        return -1;
    }
}

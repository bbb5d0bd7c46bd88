// Right, with no imports, and with the Pair that LeetCode offers.
class Solution {
    public int shortestPath(int[][] grid, int k) {
        int n = grid.length, m = grid[0].length;
        int[] d = {0, 1, 0, -1, 0};
        Map<Pair<Integer, Integer>, Integer> most = new HashMap<>();
        Deque<int[]> todo = new ArrayDeque<>();
        for (todo.add(new int[] {0, 0, k, 0}); !todo.isEmpty(); ) {
            int[] now = todo.poll();
            if (now[0] == n - 1 && now[1] == m - 1) return now[3];
            for (int i = 0; i < 4; i++) {
                int y = now[0] + d[i], x = now[1] + d[i + 1];
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                int left = now[2] - grid[y][x];
                if (left <= most.getOrDefault(new Pair<>(y, x), -1)) continue;
                most.put(new Pair<>(y, x), left);
                todo.add(new int[] {y, x, left, now[3] + 1});
            }
        }
        return -1;
    }
}

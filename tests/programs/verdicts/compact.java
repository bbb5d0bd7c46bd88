// Java 25: no class, no imports, and a list for a queue.
record Searcher(int r, int c, int b, int d) {}

void main() {
    var header = IO.readln().split(" ");
    int n = Integer.parseInt(header[0]), m = Integer.parseInt(header[1]);
    var grid = new String[n];
    for (int r = 0; r < n; r++) grid[r] = IO.readln();
    var seen = new boolean[n][m][2];
    var queue = new ArrayList<Searcher>();
    queue.addLast(new Searcher(0, 0, 0, 1));
    seen[0][0][0] = true;
    while (!queue.isEmpty()) {
        var now = queue.removeFirst();
        if (now.r() == n - 1 && now.c() == m - 1) {
            IO.println(now.d());
            return;
        }
        for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            int y = now.r() + step[0], x = now.c() + step[1];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int b = now.b() + grid[y].charAt(x) - '0';
            if (b > 1 || seen[y][x][b]) continue;
            seen[y][x][b] = true;
            queue.addLast(new Searcher(y, x, b, now.d() + 1));
        }
    }
    IO.println(-1);
}

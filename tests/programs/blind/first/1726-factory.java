import java.util.*;

public class Main {
    record State(int y, int x, int dir) {}

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int h = scan.nextInt();
        int w = scan.nextInt();
        int[][] board = new int[h + 1][w + 1];
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++)
                board[i][j] = scan.nextInt();
        State from = new State(scan.nextInt(), scan.nextInt(), scan.nextInt());
        State to = new State(scan.nextInt(), scan.nextInt(), scan.nextInt());
        int[] dy = {0, 0, 0, 1, -1};
        int[] dx = {0, 1, -1, 0, 0};

        Map<State, Integer> count = new HashMap<>();
        Queue<State> queue = new LinkedList<>();
        count.put(from, 0);
        queue.add(from);
        while (!queue.isEmpty()) {
            State s = queue.remove();
            List<State> nexts = new ArrayList<>();
            for (int k = 1; k <= 3; k++) {
                int y = s.y + dy[s.dir] * k;
                int x = s.x + dx[s.dir] * k;
                if (y < 1 || x < 1 || y > h || x > w || board[y][x] == 1) break;
                nexts.add(new State(y, x, s.dir));
            }
            for (int d = 1; d <= 4; d++) {
                if (d != s.dir) nexts.add(new State(s.y, s.x, d));
            }
            for (State next : nexts) {
                if (count.containsKey(next)) continue;
                count.put(next, count.get(s) + 1);
                queue.add(next);
            }
        }
        System.out.println(count.get(to));
    }
}

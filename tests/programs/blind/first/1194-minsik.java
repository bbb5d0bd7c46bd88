import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
	static int[] di = { 0, 0, -1, 1 }, dj = { -1, 1, 0, 0 };

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		String[] s = in.readLine().split(" ");
		int R = Integer.parseInt(s[0]), C = Integer.parseInt(s[1]);
		char[][] grid = new char[R][C];
		boolean[][][] isVisited = new boolean[R][C][64];
		Queue<int[]> que = new ArrayDeque<>();
		for (int i = 0; i < R; i++) {
			String line = in.readLine();
			for (int j = 0; j < C; j++) {
				grid[i][j] = line.charAt(j);
				if (grid[i][j] == '0') { // 민식이 위치
					que.offer(new int[] { i, j, 0 });
					isVisited[i][j][0] = true;
				}
			}
		}
		for (int time = 0; !que.isEmpty(); time++) {
			int size = que.size();
			while (size-- > 0) {
				int[] cur = que.poll();
				if (grid[cur[0]][cur[1]] == '1') {
					System.out.println(time);
					return;
				}
				for (int d = 0; d < 4; d++) {
					int ni = cur[0] + di[d], nj = cur[1] + dj[d], key = cur[2];
					if (ni < 0 || ni >= R || nj < 0 || nj >= C || grid[ni][nj] == '#') continue;
					char ch = grid[ni][nj];
					if (Character.isLowerCase(ch)) key |= 1 << (ch - 'a');
					if (Character.isUpperCase(ch) && (key & (1 << (ch - 'A'))) != 1) continue;
					if (isVisited[ni][nj][key]) continue;
					isVisited[ni][nj][key] = true;
					que.offer(new int[] { ni, nj, key });
				}
			}
		}
		System.out.println(-1);
	}
}

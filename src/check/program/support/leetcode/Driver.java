// Calls a solution in LeetCode's form.
import java.io.BufferedReader;
import java.io.InputStreamReader;

class WallbreakDriver {
    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder answers = new StringBuilder("\n");
        for (String first = in.readLine(); first != null; first = in.readLine()) {
            String[] header = first.split(" ");
            int[][] grid = new int[Integer.parseInt(header[0])][Integer.parseInt(header[1])];
            for (int[] row : grid) {
                String line = in.readLine();
                for (int col = 0; col < row.length; col++) row[col] = line.charAt(col) - '0';
            }
            int answer = new Solution().shortestPath(grid, Integer.parseInt(header[2]));
            answers.append(answer).append(' ');
        }
        System.out.println(answers);
    }
}

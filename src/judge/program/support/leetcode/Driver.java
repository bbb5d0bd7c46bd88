// Calls a solution in LeetCode's form, which stands above.
class WallbreakDriver {
    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        int[][] grid = new int[Integer.parseInt(header[0])][Integer.parseInt(header[1])];
        for (int[] row : grid) {
            String line = in.readLine();
            for (int col = 0; col < row.length; col++) row[col] = line.charAt(col) - '0';
        }
        int answer = new Solution().shortestPath(grid, Integer.parseInt(header[2]));
        System.out.println();
        System.out.println(answer);
    }
}

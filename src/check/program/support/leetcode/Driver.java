// Calls a solution in LeetCode's form.
import java.io.BufferedReader;
import java.io.InputStreamReader;

class WallbreakDriver {
    public static void main(String[] arguments) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        StringBuilder answers = new StringBuilder("\n");
        for (String first = in.readLine(); first != null; first = in.readLine()) {
            int[] numbers = new int[WALLBREAK_COUNT];
            String[] header = first.split(" ");
            for (int at = 0; at < numbers.length; at++) numbers[at] = Integer.parseInt(header[at]);
            String[] lines = new String[numbers[0]];
            int[][] digits = new int[numbers[0]][numbers[1]];
            for (int row = 0; row < lines.length; row++) {
                lines[row] = in.readLine();
                for (int col = 0; col < numbers[1]; col++) digits[row][col] = lines[row].charAt(col) - '0';
            }
            answers.append(new Solution().WALLBREAK_FUNCTION(WALLBREAK_ARGUMENTS)).append(' ');
        }
        System.out.println(answers);
    }
}

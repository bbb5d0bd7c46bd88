// Calls a solution in LeetCode's form, which takes the place of the marked line.
#include <bits/stdc++.h>
using namespace std;
#define main own_main
// SOLUTION
#undef main
#undef int

int main() {
    int rows, cols, k;
    char cell;
    scanf("%d %d %d", &rows, &cols, &k);
    std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));
    for (auto &row : grid) {
        for (int &wall : row) {
            scanf(" %c", &cell);
            wall = cell - '0';
        }
    }
    int answer = (new Solution())->shortestPath(grid, k);
    fflush(stdout);
    std::cout << "\n" << answer << std::endl;
}

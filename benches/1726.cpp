// Baseline for 1726: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, facing, moves;
};

static int wall[101][101];
static bool visited[101][101][5];

int main() {
    int height, width;
    State start = {}, goal = {};
    if (std::scanf("%d %d", &height, &width) != 2) return 1;
    for (int r = 1; r <= height; r++)
        for (int c = 1; c <= width; c++)
            if (std::scanf("%d", &wall[r][c]) != 1) return 1;
    if (std::scanf("%d %d %d", &start.row, &start.col, &start.facing) != 3) return 1;
    if (std::scanf("%d %d %d", &goal.row, &goal.col, &goal.facing) != 3) return 1;

    const int down[5] = {0, 0, 0, 1, -1}, right[5] = {0, 1, -1, 0, 0};
    std::queue<State> queue;
    queue.push(start);
    visited[start.row][start.col][start.facing] = true;
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        if (state.row == goal.row && state.col == goal.col && state.facing == goal.facing)
            return std::printf("%d\n", state.moves), 0;
        for (int cells = 1; cells <= 3; cells++) {
            const int r = state.row + down[state.facing] * cells, c = state.col + right[state.facing] * cells;
            if (r < 1 || c < 1 || r > height || c > width || wall[r][c]) break;
            if (visited[r][c][state.facing]) continue;
            visited[r][c][state.facing] = true;
            queue.push({r, c, state.facing, state.moves + 1});
        }
        for (int side = 0; side < 2; side++) {
            const int facing = (state.facing <= 2 ? 3 : 1) + side;
            if (visited[state.row][state.col][facing]) continue;
            visited[state.row][state.col][facing] = true;
            queue.push({state.row, state.col, facing, state.moves + 1});
        }
    }
    std::puts("-1");
}

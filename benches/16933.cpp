// Baseline for 16933: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, breaks, cells;
};

static char rows[1000][1002];
static bool visited[1000][1000][11];

int main() {
    int height, width, budget;
    if (std::scanf("%d %d %d", &height, &width, &budget) != 3) return 1;
    for (int r = 0; r < height; r++)
        if (std::scanf("%1001s", rows[r]) != 1) return 1;

    // It waits only before a wall at night, and a wait skips the marks. So it needs no mark for the
    // time, which makes it the faster of the two common ways.
    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    std::queue<State> queue;
    queue.push({0, 0, 0, 1});
    visited[0][0][0] = true;
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        if (state.row == height - 1 && state.col == width - 1) return std::printf("%d\n", state.cells), 0;
        bool waits = false;
        for (int i = 0; i < 4; i++) {
            const int r = state.row + down[i], c = state.col + right[i];
            if (r < 0 || c < 0 || r >= height || c >= width) continue;
            const int breaks = state.breaks + (rows[r][c] == '1');
            if (breaks > budget || visited[r][c][breaks]) continue;
            if (breaks > state.breaks && state.cells % 2 == 0) {
                waits = true;
                continue;
            }
            visited[r][c][breaks] = true;
            queue.push({r, c, breaks, state.cells + 1});
        }
        if (waits) queue.push({state.row, state.col, state.breaks, state.cells + 1});
    }
    std::puts("-1");
}

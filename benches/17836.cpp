// Baseline for 17836: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, sword, moves;
};

static int tile[100][100];
static bool visited[100][100][2];

int main() {
    int height, width, most;
    if (std::scanf("%d %d %d", &height, &width, &most) != 3) return 1;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (std::scanf("%d", &tile[r][c]) != 1) return 1;

    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    std::queue<State> queue;
    queue.push({0, 0, 0, 0});
    visited[0][0][0] = true;
    while (!queue.empty() && queue.front().moves <= most) {
        const State state = queue.front();
        queue.pop();
        if (state.row == height - 1 && state.col == width - 1) return std::printf("%d\n", state.moves), 0;
        for (int i = 0; i < 4; i++) {
            const int r = state.row + down[i], c = state.col + right[i];
            if (r < 0 || c < 0 || r >= height || c >= width) continue;
            const int sword = state.sword || tile[r][c] == 2;
            if ((tile[r][c] == 1 && !sword) || visited[r][c][sword]) continue;
            visited[r][c][sword] = true;
            queue.push({r, c, sword, state.moves + 1});
        }
    }
    std::puts("Fail");
}

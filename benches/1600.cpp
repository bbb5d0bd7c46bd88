// Baseline for 1600: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, jumps, moves;
};

static int wall[200][200];
static bool visited[200][200][31];

int main() {
    int budget, width, height;
    if (std::scanf("%d %d %d", &budget, &width, &height) != 3) return 1;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (std::scanf("%d", &wall[r][c]) != 1) return 1;

    const int down[12] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
    const int right[12] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
    std::queue<State> queue;
    queue.push({0, 0, 0, 0});
    visited[0][0][0] = true;
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        if (state.row == height - 1 && state.col == width - 1) return std::printf("%d\n", state.moves), 0;
        for (int i = 0; i < (state.jumps < budget ? 12 : 4); i++) {
            const int r = state.row + down[i], c = state.col + right[i], jumps = state.jumps + (i >= 4);
            if (r < 0 || c < 0 || r >= height || c >= width || wall[r][c] || visited[r][c][jumps]) continue;
            visited[r][c][jumps] = true;
            queue.push({r, c, jumps, state.moves + 1});
        }
    }
    std::puts("-1");
}

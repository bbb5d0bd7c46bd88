// Baseline for abc420d: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, swapped, moves;
};

static char tile[500][502];
static bool visited[500][500][2];

int main() {
    int height, width;
    if (std::scanf("%d %d", &height, &width) != 2) return 1;
    std::queue<State> queue;
    for (int r = 0; r < height; r++) {
        if (std::scanf("%501s", tile[r]) != 1) return 1;
        for (int c = 0; c < width; c++)
            if (tile[r][c] == 'S') {
                queue.push({r, c, 0, 0});
                visited[r][c][0] = true;
            }
    }

    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        if (tile[state.row][state.col] == 'G') return std::printf("%d\n", state.moves), 0;
        for (int i = 0; i < 4; i++) {
            const int r = state.row + down[i], c = state.col + right[i];
            if (r < 0 || c < 0 || r >= height || c >= width) continue;
            const char next = tile[r][c];
            if (next == '#' || next == (state.swapped ? 'o' : 'x')) continue;
            const int swapped = state.swapped ^ (next == '?');
            if (visited[r][c][swapped]) continue;
            visited[r][c][swapped] = true;
            queue.push({r, c, swapped, state.moves + 1});
        }
    }
    std::puts("-1");
}

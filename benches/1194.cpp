// Baseline for 1194: the usual solution. Static bool marks, a queue of structs, scanf.
#include <cstdio>
#include <queue>

struct State {
    int row, col, keys, moves;
};

static char tile[50][52];
static bool visited[50][50][64];

int main() {
    int height, width;
    if (std::scanf("%d %d", &height, &width) != 2) return 1;
    std::queue<State> queue;
    for (int r = 0; r < height; r++) {
        if (std::scanf("%51s", tile[r]) != 1) return 1;
        for (int c = 0; c < width; c++)
            if (tile[r][c] == '0') {
                queue.push({r, c, 0, 0});
                visited[r][c][0] = true;
            }
    }

    const int down[4] = {-1, 1, 0, 0}, right[4] = {0, 0, -1, 1};
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        if (tile[state.row][state.col] == '1') return std::printf("%d\n", state.moves), 0;
        for (int i = 0; i < 4; i++) {
            const int r = state.row + down[i], c = state.col + right[i];
            if (r < 0 || c < 0 || r >= height || c >= width || tile[r][c] == '#') continue;
            const char next = tile[r][c];
            int keys = state.keys;
            if (next >= 'a' && next <= 'f') keys |= 1 << (next - 'a');
            if (next >= 'A' && next <= 'F' && !(keys >> (next - 'A') & 1)) continue;
            if (visited[r][c][keys]) continue;
            visited[r][c][keys] = true;
            queue.push({r, c, keys, state.moves + 1});
        }
    }
    std::puts("-1");
}

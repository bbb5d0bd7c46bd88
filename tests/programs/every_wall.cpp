// Right but too slow: one search for each wall.
#include <cstdio>
#include <vector>

int n, m;
char grid[1000][1002];

int plain() {
    std::vector<int> steps(n * m), queue{0};
    steps[0] = 1;
    for (size_t head = 0; head < queue.size(); head++) {
        int at = queue[head], r = at / m, c = at % m;
        for (int next : {r ? at - m : 0, r + 1 < n ? at + m : 0, c ? at - 1 : 0, c + 1 < m ? at + 1 : 0})
            if (!steps[next] && grid[next / m][next % m] == '0') steps[next] = steps[at] + 1, queue.push_back(next);
    }
    return steps.back() ? steps.back() : -1;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    int best = plain();
    for (int at = 0; at < n * m; at++) {
        char& cell = grid[at / m][at % m];
        if (cell == '0') continue;
        cell = '0';
        int steps = plain();
        if (steps > 0 && (best < 0 || steps < best)) best = steps;
        cell = '1';
    }
    printf("%d\n", best);
}

/* Wrong: one visited array, and a queue of its own. */
#include <stdio.h>

char grid[1000][1001], seen[1000][1000];
int queue[1000000][4], head, tail = 1;

int main(void) {
    int n, m, down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", grid[r]);
    queue[0][3] = seen[0][0] = 1;
    for (; head < tail; head++) {
        int r = queue[head][0], c = queue[head][1], state = queue[head][2], dist = queue[head][3];
        /* HERE */
        if (r == n - 1 && c == m - 1) return !printf("%d\n", dist);
        for (int i = 0; i < 4; i++) {
            int y = r + down[i], x = c + right[i];
            if (y < 0 || x < 0 || y >= n || x >= m || seen[y][x] || state + grid[y][x] > '1') continue;
            int *entry = queue[tail++];
            entry[0] = y, entry[1] = x, entry[2] = state + grid[y][x] - '0', entry[3] = dist + 1;
            seen[y][x] = 1;
        }
    }
    puts("-1");
}

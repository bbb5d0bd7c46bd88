/* Wrong: as if every wall could be broken. */
#include <stdio.h>

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) == 2) printf("%d\n", n + m - 1);
    return 0;
}

#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string all, line;
    for (int i = 0; i < n; i++) { cin >> line; all += line; }
    vector<bool> seen(n * m * 2);
    queue<int> q;
    q.push((n * m - 1) * 2);
    seen[q.front()] = true;
    for (int level = 1; !q.empty(); level++) {
        for (int sz = q.size(); sz--;) {
            int p = q.front() / 2, b = q.front() % 2;
            q.pop();
            if (p == 0) { cout << level << "\n"; return 0; }
            auto go = [&](int to) {
                int nb = b + (all[to] == '1');
                if (nb > 1 || seen[to * 2 + nb]) return;
                seen[to * 2 + nb] = true;
                q.push(to * 2 + nb);
            };
            if (p >= m) go(p - m);
            if (p % m) go(p - 1);
            if (p + m < n * m) go(p + m);
            if (p % m != m - 1) go(p + 1);
        }
    }
    cout << "-1\n";
}

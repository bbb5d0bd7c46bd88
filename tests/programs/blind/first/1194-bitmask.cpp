#include <iostream>
#include <queue>
using namespace std;

struct P { int y, x, k; };
char mp[51][51];
int d[51][51][1 << 6];
int n, m, sy, sx, ey, ex;
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main() {
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			cin >> mp[i][j];
			if (mp[i][j] == '0') sy = i, sx = j;
			if (mp[i][j] == '1') ey = i, ex = j;
		}
	}
	queue<P> q;
	q.push({sy, sx, 0});
	d[sy][sx][0] = 1;
	int ret = -1;
	while (q.size()) {
		P p = q.front(); q.pop();
		if (p.y == ey && p.x == ex) {
			ret = d[p.y][p.x][p.k] - 1;
			break;
		}
		for (int i = 0; i < 4; i++) {
			int ny = p.y + dy[i], nx = p.x + dx[i], nk = p.k;
			if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
			char c = mp[ny][nx];
			if (c == '#') continue;
			if ('a' <= c && c <= 'f') nk |= 1 << (c - 'a');
			if ('A' <= c && c <= 'F' && !(nk & (1 << (c - 'A')))) continue;
			if (d[ny][nx][nk]) continue;
			d[ny][nx][nk] = d[p.y][p.x][p.k] + 1;
			q.push({ny, nx, nk});
		}
	}
	cout << ret << "\n";
	return 0;
}

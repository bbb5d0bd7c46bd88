#include <cstdio>
#include <queue>
using namespace std;

struct Info { int y, x, wall, dist; };
int N, M, K;
int MAP[1001][1001];
bool visited[1001][1001][12];
const int dy[] = { 0, 0, 1, -1 };
const int dx[] = { 1, -1, 0, 0 };

int BFS()
{
	queue<Info> q;
	q.push({ 1, 1, 0, 1 });
	visited[1][1][0] = true;
	while (!q.empty())
	{
		Info t = q.front();
		q.pop();
		if (t.y == N && t.x == M) return t.dist;
		for (int i = 0; i < 4; i++)
		{
			int ny = t.y + dy[i], nx = t.x + dx[i];
			if (ny < 1 || nx < 1 || ny > N || nx > M) continue;
			if (MAP[ny][nx] == 0 && !visited[ny][nx][t.wall])
			{
				visited[ny][nx][t.wall] = true;
				q.push({ ny, nx, t.wall, t.dist + 1 });
			}
			if (MAP[ny][nx] == 1 && t.wall <= K && !visited[ny][nx][t.wall + 1])
			{
				visited[ny][nx][t.wall + 1] = true;
				q.push({ ny, nx, t.wall + 1, t.dist + 1 });
			}
		}
	}
	return -1;
}

int main()
{
	scanf("%d %d %d", &N, &M, &K);
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= M; j++)
			scanf("%1d", &MAP[i][j]);
	printf("%d\n", BFS());
	return 0;
}

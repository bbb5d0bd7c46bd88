// Right, with no package and no import of container/list.
func shortestPath(grid [][]int, k int) int {
	n, m := len(grid), len(grid[0])
	more := make([]int, n*m)
	todo := list.New()
	for todo.PushBack([4]int{0, 0, k, 0}); todo.Len() > 0; {
		now := todo.Remove(todo.Front()).([4]int)
		if now[0] == n-1 && now[1] == m-1 {
			return now[3]
		}
		for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			y, x := now[0]+d[0], now[1]+d[1]
			if y >= 0 && x >= 0 && y < n && x < m && now[2]-grid[y][x] >= more[y*m+x] {
				more[y*m+x] = now[2] - grid[y][x] + 1
				todo.PushBack([4]int{y, x, now[2] - grid[y][x], now[3] + 1})
			}
		}
	}
	return -1
}

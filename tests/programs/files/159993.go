func solution(maps []string) int {
	m, start := len(maps[0]), strings.Index(strings.Join(maps, ""), "S")
	queue := [][3]int{{start / m, start % m, 0}}
	dist := map[[3]int]int{queue[0]: 0}
	for ; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if maps[now[0]][now[1]] == 'E' && now[2] == 1 {
			return dist[now]
		}
		for _, by := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := [3]int{now[0] + by[0], now[1] + by[1], now[2]}
			if next[0] < 0 || next[1] < 0 || next[0] >= len(maps) || next[1] >= m || maps[next[0]][next[1]] == 'X' {
				continue
			}
			if maps[next[0]][next[1]] == 'L' {
				next[2] = 1
			}
			if _, seen := dist[next]; !seen {
				dist[next] = dist[now] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

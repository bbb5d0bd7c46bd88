// Calls a solution in LeetCode's form, which is the other file of the package.
package main

import driverFmt "fmt"

func main() {
	var rows, cols, k int
	answers := "\n"
	for {
		if _, end := driverFmt.Scan(&rows, &cols, &k); end != nil {
			break
		}
		grid := make([][]int, rows)
		for row := range grid {
			var line string
			driverFmt.Scan(&line)
			grid[row] = make([]int, cols)
			for col := range grid[row] {
				grid[row][col] = int(line[col] - '0')
			}
		}
		answers += driverFmt.Sprintf("%d ", shortestPath(grid, k))
	}
	driverFmt.Println(answers)
}

// Calls a solution in LeetCode's form, which is the other file of the package.
package main

import driverFmt "fmt"

func main() {
	var rows, cols, k int
	driverFmt.Scan(&rows, &cols, &k)
	grid := make([][]int, rows)
	for row := range grid {
		var line string
		driverFmt.Scan(&line)
		grid[row] = make([]int, cols)
		for col := range grid[row] {
			grid[row][col] = int(line[col] - '0')
		}
	}
	driverFmt.Printf("\n%d\n", shortestPath(grid, k))
}

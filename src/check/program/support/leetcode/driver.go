// Calls a solution in LeetCode's form, which is the other file of the package.
package main

import driverFmt "fmt"

func main() {
	answers := "\n"
	for {
		var numbers [WALLBREAK_COUNT]int
		for at := range numbers {
			if _, end := driverFmt.Scan(&numbers[at]); end != nil {
				driverFmt.Println(answers)
				return
			}
		}
		lines, digits := make([]string, numbers[0]), make([][]int, numbers[0])
		for row := range lines {
			driverFmt.Scan(&lines[row])
			digits[row] = make([]int, numbers[1])
			for col := range digits[row] {
				digits[row][col] = int(lines[row][col] - '0')
			}
		}
		answers += driverFmt.Sprintf("%v ", WALLBREAK_FUNCTION(WALLBREAK_ARGUMENTS))
	}
}

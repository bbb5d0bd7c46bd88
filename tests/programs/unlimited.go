// Wrong: as if every wall could be broken.
package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	fmt.Println(n + m - 1)
}

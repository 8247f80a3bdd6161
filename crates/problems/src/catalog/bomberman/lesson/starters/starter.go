package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

// In a row, '.' is an empty cell and 'O' a bomb.
func bomberMan(n int32, grid []string) []string {
	// TODO: return the rows at the end of second n.
	return grid
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var rows, cols, n int32
	fmt.Fscan(in, &rows, &cols, &n)
	grid := make([]string, rows)
	for row := range grid {
		fmt.Fscan(in, &grid[row])
	}
	fmt.Println(strings.Join(bomberMan(n, grid), "\n"))
}

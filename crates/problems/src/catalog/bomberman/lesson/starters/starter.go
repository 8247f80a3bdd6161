package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

// {starter-grid}
func bomberMan(n int32, grid []string) []string {
	// {starter-todo-rows}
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

package main

import (
	"bufio"
	"fmt"
	"os"
)

type Apple struct {
	row, col int // From 1.
}

type Turn struct {
	second int
	side   string // "L" or "D".
}

func solve(n int, apples []Apple, turns []Turn) int {
	// TODO: return the second in which the game ends.
	return 0
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, count int
	fmt.Fscan(in, &n, &count)
	apples := make([]Apple, count)
	for i := range apples {
		fmt.Fscan(in, &apples[i].row, &apples[i].col)
	}
	fmt.Fscan(in, &count)
	turns := make([]Turn, count)
	for i := range turns {
		fmt.Fscan(in, &turns[i].second, &turns[i].side)
	}
	fmt.Println(solve(n, apples, turns))
}

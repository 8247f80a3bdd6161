package main

import (
	"bufio"
	"fmt"
	"os"
)

type Apple struct {
	row, col int // {starter-apple}
}

type Turn struct {
	second int
	side   string // {starter-side-l-d}
}

func solve(n int, apples []Apple, turns []Turn) int {
	// {starter-todo-end}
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

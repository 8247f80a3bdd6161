package main

import (
	"bufio"
	"fmt"
	"os"
)

type Turn struct {
	wait int64  // {starter-wait}
	side string // {starter-side-l-r}
}

// {starter-reach}
func solve(reach int64, turns []Turn) int64 {
	// {starter-todo-death}
	return 0
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var reach int64
	var count int
	fmt.Fscan(in, &reach, &count)
	turns := make([]Turn, count)
	for i := range turns {
		fmt.Fscan(in, &turns[i].wait, &turns[i].side)
	}
	fmt.Println(solve(reach, turns))
}

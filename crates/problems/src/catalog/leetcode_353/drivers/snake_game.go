// Calls LeetCode's SnakeGame type.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	if os.Getenv("GRIDTICK_TWICE") != "" {
		gridtickPlay()
	}
	gridtickPlay()
}

func gridtickPlay() {
	input, _ := os.Open("gridtick.words")
	output, _ := os.Create("gridtick.answer")
	words, out := bufio.NewReader(input), bufio.NewWriter(output)
	var width, height, count int
	fmt.Fscan(words, &width, &height, &count)
	food := make([][]int, count)
	for at := range food {
		food[at] = make([]int, 2)
		fmt.Fscan(words, &food[at][0], &food[at][1])
	}
	var moves string
	fmt.Fscan(words, &moves)
	game := Constructor(width, height, food)
	fmt.Fprint(out, "[null")
	for at := 0; moves[at] != '.'; at++ {
		score := game.Move(moves[at : at+1])
		fmt.Fprint(out, ",", score)
		if score == -1 {
			out.Flush()
		}
	}
	fmt.Fprintln(out, "]")
	out.Flush()
}

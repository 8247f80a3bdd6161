package main

// As on LeetCode, the judge reads the input and calls Constructor and Move.
type SnakeGame struct {
	width, height int
	food          [][]int // A piece is {row, column}, from 0.
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	return SnakeGame{width: width, height: height, food: food}
}

// direction is "U", "D", "L" or "R".
func (game *SnakeGame) Move(direction string) int {
	// TODO: return the score after this move, or -1 if it ends the game.
	return 0
}

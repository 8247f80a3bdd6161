package main

// {starter-called}
type SnakeGame struct {
	width, height int
	food          [][]int // {starter-food}
}

func Constructor(width int, height int, food [][]int) SnakeGame {
	return SnakeGame{width: width, height: height, food: food}
}

// {starter-direction}
func (game *SnakeGame) Move(direction string) int {
	// {starter-todo-score}
	return 0
}

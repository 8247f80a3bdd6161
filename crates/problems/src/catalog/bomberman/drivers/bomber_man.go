// Calls HackerRank's bomberMan function.
package main

import (
	"fmt"
	"os"
	"strings"
)

// HackerRank's n is an int32, which people often change.
func gridtickCall[N int | int32 | int64](f func(N, []string) []string, words []string) []string {
	var seconds N
	fmt.Sscan(words[2], &seconds)
	return f(seconds, words[3:])
}

func main() {
	text, _ := os.ReadFile("gridtick.words")
	rows := gridtickCall(GRIDTICK_ENTRY, strings.Fields(string(text)))
	os.WriteFile("gridtick.answer", []byte(strings.Join(rows, "\n")+"\n"), 0o600)
}

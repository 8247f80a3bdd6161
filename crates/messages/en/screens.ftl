### The full screens of `watch` and `play`.

window-too-small = The window is too small
window-needed = It is { $size }; this needs { $needed }
window-enlarge = Enlarge it, or press q to quit

## What a key does, shown after the key.

key-play-or-pause = play/pause
key-step = step
key-speed = speed
key-event = next/previous event
key-go-to-second = go to second
key-go-to-move = go to move
key-go-to-step = go to step
key-start-or-end = start/end
key-pan = pan
key-go-to-cell = go to cell
key-follow = follow
key-steer = steer
key-pause = pause
key-restart = restart
key-quit = quit

watch-ask-second = { $unit ->
    [move] go to move:
    [step] go to step:
   *[second] go to second:
}
watch-ask-row-col = go to row,col:
watch-ask-x-y = go to x,y:
watch-prompt-keys = Enter goes, Esc cancels
watch-playing = playing { $speed }/s
watch-paused = paused { $speed }/s
watch-second-of = { $time } of { $last }
watch-second-after = { $time } after { $last }
watch-no-later-event = there is no later event
watch-no-earlier-event = there is no earlier event
watch-not-a-second = { $unit ->
    [move] a move is a whole number from 0, not `{ $typed }`
    [step] a step is a whole number from 0, not `{ $typed }`
   *[second] a second is a whole number from 0, not `{ $typed }`
}
watch-past-the-end = { $unit ->
    [move] the game ends at move { $last }
    [step] the game ends at step { $last }
   *[second] the game ends at second { $last }
}
watch-not-a-cell = a cell is two numbers, such as 3,4
watch-off-board = ({ $a },{ $b }) is off the board, which runs from { $first } to { $last }

play-score = score { $score } of { $most }   best { $best }
play-start = Press an arrow key to start
play-goal-leetcode-353 = Fill the board. The head may take the tail's cell.
play-goal-boj-3190 = Eat every apple. The tail's cell is fatal too.
play-paused = Paused
play-resume = press space or an arrow key to continue
play-won = You win! Press r to play again
play-won-best = You win! A new best! Press r to play again
play-won-moves = it took { $moves } moves
play-lost = Game over. Press r to play again
play-lost-best = Game over. A new best! Press r to play again
play-not-recorded = The game was not recorded; quit to see why
play-scores-not-saved = Best scores are not being saved; quit to see why
play-summary-won = { $unit ->
    [move] won at move { $time } with score { $score } (best { $best }, seed { $seed })
   *[second] won at second { $time } with score { $score } (best { $best }, seed { $seed })
}
play-summary-lost = { $unit ->
    [move] game over at move { $time } with score { $score } (best { $best }, seed { $seed })
   *[second] game over at second { $time } with score { $score } (best { $best }, seed { $seed })
}
play-summary-quit = { $unit ->
    [move] quit at move { $time } with score { $score } (best { $best }, seed { $seed })
   *[second] quit at second { $time } with score { $score } (best { $best }, seed { $seed })
}
play-recorded = recorded in { $file }; `gridtick watch` replays it
play-no-move = no move was made, so { $file } is unchanged
play-scores-lost = best scores were not saved: { $cause }

### What happens in each second, and what stands on a board.
### $unit is "move" in a game that counts moves, and otherwise "second".

time-label = { $unit ->
    [move] move { $time }
   *[second] second { $time }
}
time-heading = { $unit ->
    [move] Move { $time }
   *[second] Second { $time }
}

## A caption lists one or two events. $cell is a pair such as (3,4).

two-clauses = { $first }; { $second }
direction = { $heading ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
event-started = starts at { $cell }
event-started-heading = starts at { $cell }, heading { direction }
event-moved = moved { direction } to { $cell }
event-followed-tail = moved { direction } to { $cell }, which the tail just left
event-ate-food = ate the food at { $cell }
event-ate-apple = ate the apple at { $cell }
event-turned-left = turned left
event-turned-right = turned right
event-hit-wall = { $heading ->
    [up] hit the top wall at { $cell }
    [down] hit the bottom wall at { $cell }
    [left] hit the left wall at { $cell }
   *[right] hit the right wall at { $cell }
}
event-hit-body = hit its own body at { $cell }
event-hit-tail = hit its own tail at { $cell }, which has not moved yet
event-grid-given = the grid as given
event-waited = nothing happens in second 1
event-planted = { $bombs ->
    [0] no empty cell to plant a bomb on
    [one] planted 1 bomb
   *[other] planted { $bombs } bombs
}
event-exploded = { $bombs ->
    [0] no bomb is due
    [one] { $cleared ->
        [one] 1 bomb went off and cleared 1 cell
       *[other] 1 bomb went off and cleared { $cleared } cells
    }
   *[other] { $bombs } bombs went off and cleared { $cleared } cells
}
event-same-as = second { $second } looks the same

totals-length = length { $length }
totals-score = length { $length }, score { $score }
totals-game-over = length { $length }, score { $score }, answer -1
totals-apples = { $left ->
    [one] length { $length }, 1 apple left
   *[other] length { $length }, { $left } apples left
}
totals-bombs = { $bombs ->
    [one] 1 bomb
   *[other] { $bombs } bombs
}
totals-after-skip = { $unit ->
    [move] { $skipped ->
        [one] skipped 1 move; { $totals }
       *[other] skipped { $skipped } moves; { $totals }
    }
   *[second] skipped { $skipped } s; { $totals }
}

legend-head = head
legend-body = body
legend-tail = tail
legend-food = food
legend-apple = apple
legend-crash = fatal move
legend-fuses = a bomb's seconds left
legend-fuse = { $seconds } s left
legend-exploded = went off
legend-cleared = cleared
legend-cleared-by-neighbour = cleared by a neighbour

picture-title = A game, second by second
picture-partial = A part of the board, which is { $cols } wide and { $rows } high.
picture-skips = { $unit ->
    [move] Moves in which nothing new happens are skipped.
   *[second] Seconds in which nothing new happens are skipped.
}
map-heading = The head's route so far
map-scale = { $cells } cells

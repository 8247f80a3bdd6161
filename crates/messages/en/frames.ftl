### What happens in each second, and what stands on a board.
### $unit is "second", "move" or "step".

time-label = { $unit ->
    [move] move { $time }
    [step] step { $time }
   *[second] second { $time }
}
time-heading = { $unit ->
    [move] Move { $time }
    [step] Step { $time }
   *[second] Second { $time }
}

two-clauses = { $first }; { $second }

totals-after-skip = { $unit ->
    [move] { $skipped ->
        [one] skipped 1 move; { $totals }
       *[other] skipped { $skipped } moves; { $totals }
    }
    [step] { $skipped ->
        [one] skipped 1 step; { $totals }
       *[other] skipped { $skipped } steps; { $totals }
    }
   *[second] skipped { $skipped } s; { $totals }
}

picture-title = A game, second by second
picture-partial = A part of the board, which is { $cols } wide and { $rows } high.
picture-skips = { $unit ->
    [move] Moves in which nothing new happens are skipped.
    [step] Steps in which nothing new happens are skipped.
   *[second] Seconds in which nothing new happens are skipped.
}
map-heading = The head's route so far
map-scale = { $cells } cells

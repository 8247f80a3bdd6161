known-as = The Bomberman Game
title = { $id ->
    [boj-16918] Bomberman for up to 200 seconds
    [boj-16919] Bomberman for up to 10^9 seconds
   *[bomberman] Bombs on a grid, after n seconds
}
source = { $id ->
    [boj-16918] Baekjoon Online Judge problem 16918, a form of HackerRank's The Bomberman Game
    [boj-16919] Baekjoon Online Judge problem 16919, a form of HackerRank's The Bomberman Game
   *[bomberman] HackerRank's The Bomberman Game
}
statement =
    A grid has `r` rows and `c` columns. Each cell is empty or holds one bomb. The bombs that are there at the start were
    planted at second 0.

    - In second 1, nothing happens.
    - In every even second (2, 4, 6 and so on), a new bomb is planted in each empty cell.
    - A bomb goes off exactly 3 seconds after it was planted. That empties its own cell and the cells directly above, below,
      left and right of it, as far as they are on the grid.
    - All the bombs that are due in one second go off together, even if they are neighbours.
    - A bomb that is caught in a blast before it is due just disappears. It never goes off, so there are no chain reactions.

    Find what the grid looks like at the end of second `n`.

    ## Input

    - A line with `r`, `c` and `n`.
    - `r` lines of `c` characters each: the grid at second 0. A full stop `.` is an empty cell, and the capital letter `O`
      is a bomb.

    ## Output

    `r` lines of `c` characters each: the grid at the end of second `n`, written in the same way.

    ## Limits

    - `r` and `c` are each { $r }.
    - `n` is { $n }.

heading-five-is-one = Second 5 is taken for second 1
mistake-five-is-one = Second 5 follows two rounds of blasts, and is not always the same as the input. Your program seems to print the input grid for seconds 5, 9, 13 and so on. Play this input on paper, and look at where your cycle starts.
heading-one-is-five = Second 1 is taken for second 5
mistake-one-is-five = Nothing happens in second 1, so the grid is still the input. Your program seems to treat second 1 like seconds 5, 9 and 13. Look at where your cycle starts.
heading-one-is-three = The bombs go off in second 1
mistake-one-is-three = Nothing happens in second 1, so the grid is still the input. Your program seems to let the bombs go off when n is 1, as in second 3. Look at where your clock starts, and at whether your loop always runs once.
heading-wrong-period = The period is wrong
mistake-wrong-period = The grid does repeat, but neither every 2 seconds nor every 3. Your program seems to reduce n by one of those periods. Write out the first ten seconds of a small grid, and see which are the same.
heading-steps-every-second = Every second is played
mistake-steps-every-second = n may be 10^9, which is too many seconds to visit. Your program seems to go through all of them, in a loop or by recursion. Write out the first ten seconds of a small grid, and look for a pattern.
heading-thin-grid = One row or one column fails
mistake-thin-grid = A grid may have one row or one column, so a cell can be on opposite edges. Your program seems to work only on grids that are at least 2 by 2. Look at how you find the neighbours of a cell on an edge.
heading-zero-for-o = The digit 0 stands for the letter O
mistake-zero-for-o = A bomb is the capital letter O. Your program seems to use the digit 0 for it, at least in some seconds. Search your source for the digit between quotes.
heading-cleared-before-blast = A blast clears a bomb that is due
mistake-cleared-before-blast = All bombs that are due go off together, even those side by side. Your program seems to let one blast clear such a bomb before it goes off. Look at whether you change the grid while you still search it for due bombs.
heading-stops-when-empty = The game stops on an empty grid
mistake-stops-when-empty = An empty grid is not the end: the next even second fills it again. Your program seems to stop once no bomb is left. Look at what ends your main loop.
heading-wraps-around = Blasts wrap around the edge
mistake-wraps-around = A blast stops at the edge of the grid. Your program seems to let it come out on the far side, as index -1 does in Python. Look at the neighbours of a bomb in the first row or column.
heading-own-cell-stays = A bomb's own cell is not cleared
mistake-own-cell-stays = A bomb that goes off clears its own cell as well as its four neighbours. Your program seems to clear only the neighbours. Look at the list of cells that one blast reaches.

situation-second-one = The value of n is 1.
situation-even-second = The value of n is even.
situation-blast-second = The value of n is odd, and at least 3.
situation-second-three = The value of n is 3, 7, 11 and so on.
situation-second-five = The value of n is 5, 9, 13 and so on.
situation-over-five-seconds = The value of n is more than 5.
situation-over-thousand-seconds = The value of n is more than 1000.
situation-empty-grid = The input has no bomb.
situation-full-grid = The input has a bomb in every cell.
situation-has-bombs = The input has a bomb.
situation-bomb-on-edge = The input has a bomb on an edge.
situation-bomb-on-edge-facing-up = The input has a bomb in the first row.
situation-bomb-on-edge-facing-right = The input has a bomb in the last column.
situation-bomb-on-edge-facing-down = The input has a bomb in the last row.
situation-bomb-on-edge-facing-left = The input has a bomb in the first column.
situation-neighbouring-bombs = The input has two bombs next to each other.
situation-blast-clears-all = The blasts of second 3 clear the whole grid.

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
totals-bombs = { $bombs ->
    [one] 1 bomb
   *[other] { $bombs } bombs
}
legend-fuses = a bomb's seconds left
legend-fuse = { $value } s left
legend-exploded = went off
legend-cleared = cleared
legend-cleared-by-neighbour = cleared by a neighbour

part-r = rows, columns and seconds
part-grid = the grid

starter-todo = TODO: print the rows at the end of second n.
layer-bombs = the bombs

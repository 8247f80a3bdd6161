### What is true of a game. The report lists one or two that all the failing cases share.

## Snakes

situation-ends-on-body = The snake hits its own body.
situation-ends-on-wall = The snake hits a wall.
situation-ends-after-last-turn = The game ends after the last turn.
situation-ends-before-last-turn = The game ends before the snake has made all its turns.
situation-survives = The snake survives every move.
situation-eats = The snake eats.
situation-eats-nothing = The snake never eats.
situation-turns = The snake turns.
situation-never-turns = The snake never turns.
situation-turns-to-left = The snake turns left.
situation-turns-to-right = The snake turns right.
situation-moves-up = The snake moves up.
situation-moves-right = The snake moves right.
situation-moves-down = The snake moves down.
situation-moves-left = The snake moves left.
situation-ends-on-wall-heading-up = The snake hits the top wall.
situation-ends-on-wall-heading-right = The snake hits the right wall.
situation-ends-on-wall-heading-down = The snake hits the bottom wall.
situation-ends-on-wall-heading-left = The snake hits the left wall.
situation-ends-on-body-heading-up = The snake hits its own body while it moves up.
situation-ends-on-body-heading-right = The snake hits its own body while it moves right.
situation-ends-on-body-heading-down = The snake hits its own body while it moves down.
situation-ends-on-body-heading-left = The snake hits its own body while it moves left.
situation-ends-on-tail = The snake hits the last cell of its body.
situation-ends-on-start = The snake hits its body on the cell where it started.
situation-ends-head-on = The snake hits the end of an older segment on the same line.
situation-ends-at-turn = The game ends in a second that has a turn.
situation-ends-after-meal = The snake dies on the move after it eats.
situation-turns-while-heading-left-up = The snake turns left while it is heading up.
situation-turns-while-heading-left-right = The snake turns left while it is heading right.
situation-turns-while-heading-left-down = The snake turns left while it is heading down.
situation-turns-while-heading-left-left = The snake turns left while it is heading left.
situation-turns-while-heading-right-up = The snake turns right while it is heading up.
situation-turns-while-heading-right-right = The snake turns right while it is heading right.
situation-turns-while-heading-right-down = The snake turns right while it is heading down.
situation-turns-while-heading-right-left = The snake turns right while it is heading left.
situation-turns-in-first-second = The snake turns after its first move.
situation-turns-after-second-nine = The snake turns in second 10 or later.
situation-turns-while-eating = The snake eats and turns in the same second.
situation-reverses = The snake reverses its direction.
situation-follows-tail = The head enters the cell that the tail leaves.
situation-returns-to-cell = The head returns to a cell that is free again.
situation-returns-to-start = The head returns to the start cell, which is free again.
situation-returns-to-meal = The head returns to a cell where the snake ate.
situation-food-runs-out = The snake moves on after all the food is eaten.
situation-passes-later-food = The head enters the cell of food that has not appeared yet.
situation-eats-twice = The snake eats at least twice.
situation-eats-over-ten = The snake eats more than 10 times.
situation-eats-after-last-turn = The snake eats after the last turn.
situation-apple-at-far-wall = An apple lies in the last row or the last column.
situation-lasts-over-ten = The snake makes more than 10 moves.
situation-lasts-over-hundred = The snake makes more than 100 moves.
situation-lasts-over-thousand = The snake makes more than 1000 moves.
situation-lasts-over-cell-count = The snake makes more moves than the board has cells.
situation-answer-over32-bits = The answer does not fit in a signed 32-bit integer.
situation-goes-past127 = The head reaches a row or a column above 127.

## Bomberman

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

## Boards

situation-not-square = The board is not square.
situation-wide = The board has more columns than rows.
situation-tall = The board has more rows than columns.
situation-thin = The board has only one row or only one column.
situation-one-row = The board has only one row.
situation-one-column = The board has only one column.
situation-side-over64 = The board has more than 64 rows or columns.
situation-over-million-cells = The board has more than a million cells.

## One small change to the failing input, after which the program passes

change-turn-at-second = With { $new } in place of { $old } at second { $second }, your program is right.
change-turn-by-number = With { $new } in place of { $old } in turn { $number }, your program is right.
change-turn-second = With the turn of second { $old } moved to second { $new }, your program is right.
change-wait = With { $new } in place of { $old } as the time of turn { $number }, your program is right.
change-last-turn-removed = Without the last turn, your program is right.
change-move = With { $new } in place of { $old } as move { $number }, your program is right.
change-last-move-removed = Without the last move, your program is right.
change-apple-removed = Without the apple on { $cell }, your program is right.
change-apple-moved = With the apple on { $old } moved to { $new }, your program is right.
change-food-removed = Without the food on { $cell }, your program is right.
change-food-moved = With the food on { $old } moved to { $new }, your program is right.
change-width = With a width of { $new } in place of { $old }, your program is right.
change-height = With a height of { $new } in place of { $old }, your program is right.
change-number = With { $letter } = { $new } in place of { $old }, your program is right.
change-bomb-added = With one more bomb in row { $row }, column { $column }, your program is right.
change-bomb-removed = Without the bomb in row { $row }, column { $column }, your program is right.
change-row-added = With one more empty row at the bottom, your program is right.
change-column-added = With one more empty column on the right, your program is right.
change-last-row-removed = Without the last row, your program is right.
change-last-column-removed = Without the last column, your program is right.

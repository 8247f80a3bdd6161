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
situation-answer-over-32-bits = The answer does not fit in a signed 32-bit integer.
situation-goes-past-127 = The head reaches a row or a column above 127.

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
totals-length = length { $length }
totals-score = length { $length }, score { $score }
totals-game-over = length { $length }, score { $score }, answer -1
totals-apples = { $left ->
    [one] length { $length }, 1 apple left
   *[other] length { $length }, { $left } apples left
}
legend-head = head
legend-body = body
legend-tail = tail
legend-food = food
legend-apple = apple
legend-crash = fatal move

wrong-move-stopped = Your game has stopped before this move.
wrong-move-goes-to = Your snake goes to { $cell } instead.
wrong-move-dies-elsewhere = Your snake goes another way, and dies.
wrong-move-dies = Your snake dies on this move.
wrong-move-survives = Your snake survives this move.
wrong-move-grows = Your snake grows on this move.
wrong-move-does-not-grow = Your snake does not grow on this move.
part-second = { $count ->
    [1] 1 turn
   *[other] { $count } turns
}

layer-snake = the snake
layer-snake-head = the snake's head
layer-snake-rest = the snake without its head

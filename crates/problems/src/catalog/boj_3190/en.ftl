known-as = Snake
title = A snake on a timetable of turns
source = Baekjoon Online Judge problem 3190
statement =
    A snake crawls over a square board of `N` rows and `N` columns, which has a wall all round it. Cells are written
    `(row,column)` and count from 1, so `(1,1)` is the top left. Some cells hold an apple from the start. At second 0 the
    snake covers only `(1,1)`, and faces right.

    In each of the seconds 1, 2, 3 and so on, these things happen in order:

    - The head advances one cell in the direction that it faces.
    - If the head is now in the wall, or on a cell that the snake already covers, the game ends. The tail has not moved
      yet, so its cell counts.
    - If the head is on an apple, the apple is gone for good and the tail stays, which makes the snake one cell longer.
      Otherwise the tail leaves its cell.
    - If the timetable has a turn for this second, the head turns by 90 degrees where it is.

    After its last turn the snake keeps going straight. Find the second in which the game ends.

    ## Input

    - A line with `N`.
    - A line with `K`, the number of apples.
    - `K` lines, each with an apple's row and column.
    - A line with `L`, the number of turns.
    - `L` lines, each with a number `X` and a letter `C`. At the end of second `X`, counted from the start of the game, the
      snake turns to its own left if `C` is `L`, and to its own right if `C` is `D`.

    ## Output

    One line with the second of the move that ends the game.

    ## Limits

    - `N` is { $n }.
    - `K` is { $k }. The apples are on different cells of the board, and none is on `(1,1)`.
    - `L` is { $l }.
    - `X` is { $second }, and greater than the `X` before it.

heading-start-not-body = The start is not marked as body
mistake-start-not-body = The snake lies on (1,1) from the start, until its tail leaves. Your program seems to treat that cell as empty, so the head can run through it. Look at what you mark as body before the first move.
heading-tail-moves-first = The tail moves before the head
mistake-tail-moves-first = The head moves first, so the tail's cell is still fatal. Your program seems to free that cell before it tests for a collision. Look at the order of the steps within one second.
heading-apple-stays = An eaten apple stays
mistake-apple-stays = An apple is gone once it is eaten. Your program seems to leave it on the board, where the head can find it again. Look at what happens to the apple's cell when the snake eats.
heading-stops-after-last-turn = The game stops at the last turn
mistake-stops-after-last-turn = After its last turn the snake goes straight on until it dies. Your program seems to end the game when the turns run out. Look at what ends your main loop, and at whether the code after it tests the cell that the head is already on.
heading-turn-table-short = The table of turns is too short
mistake-turn-table-short = A turn may be due at any second up to and including 10000. Your program seems to have a slot for second 9999 but none for 10000. Look at the size of whatever you index by time.
heading-turns-before-move = The snake turns before it moves
mistake-turns-before-move = A turn at second X comes after that second's move. Your program seems to turn before the move, one cell too early. Look at where the clock advances and where you check for a turn.
heading-turns-swapped = Left and right are swapped
mistake-turns-swapped = L turns left and D right, as the snake sees it: heading right, D leads down. Your program seems to turn the other way each time. Look at the order of your directions, and remember that rows grow downwards.
heading-times-relative = Times are counted from the turn before
mistake-times-relative = Each X counts from the start of the game. Your program seems to count it from the turn before. Look at how many moves you make between two turns.
heading-row-column-swapped = Rows and columns are swapped
mistake-row-column-swapped = An apple is given as its row, then its column. Your program seems to swap rows and columns, either in the apples or in the snake's moves. Compare how you index the board for an apple and for the head.
heading-apples-from-zero = The apples are off by one cell
mistake-apples-from-zero = Rows and columns count from 1, so the snake starts on (1,1). Your program seems to count from 0 but leave the apples as given, one cell down and right. Look at where you read the apples.
heading-no-self-collision = The snake never hits itself
mistake-no-self-collision = The game also ends when the head meets the snake's own body. Your snake dies only at a wall: either it does not grow, or the test misses the body. Look at the body after a meal, and at whether that test can ever be true.
heading-time-off-by-one = The answer is one second short
mistake-time-off-by-one = The answer is the second of the fatal move itself. Your program seems to print the last second that the snake survived. Look at whether the clock advances before or after you leave the loop.
heading-starts-downwards = The snake starts downwards
mistake-starts-downwards = The snake starts along the top row, heading right. Your program seems to start down the first column, as if rows and columns were swapped. Look at your first direction, and at which coordinate each direction changes.
heading-never-turns = The snake never turns
mistake-never-turns = The snake turns after each second X in the list. Your program seems to go straight to the wall and never turn. Look at whether you compare the clock with X as a number or as text, and at whether the new direction is stored.
heading-turns-one-way = The snake always turns the same way
mistake-turns-one-way = L turns left and D turns right. Your program seems to turn the same way for both letters. Look at which letter you test for, and at how you read and compare it.
heading-last-run-ignores-body = The body is ignored after the last turn
mistake-last-run-ignores-body = After its last turn the snake can still hit its own body. Your program seems to test only for the wall from then on. Look at the code that runs when no turns are left.

part-n = the side
part-row = { $count ->
    [1] 1 apple
   *[other] { $count } apples
}

starter-todo = TODO: print the second in which the game ends.

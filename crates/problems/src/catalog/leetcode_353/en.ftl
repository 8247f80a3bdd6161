known-as = Design Snake Game
title = A snake steered move by move
source = LeetCode problem 353, Design Snake Game
statement =
    A player steers a snake over a board of `height` rows and `width` columns. Cells are written `[row,column]` and count
    from 0, so `[0,0]` is the top left. The snake starts on `[0,0]`, one cell long, and the score starts at 0.

    Food is served from a list, one piece at a time. The first piece is on the board from the start, and each later one
    appears once the piece before it has been eaten. When the list is used up, the game goes on without food.

    A move is `U`, `D`, `L` or `R`: up, down, left or right on the board. Each takes one second, in which:

    - The head advances one cell in that direction.
    - If the food is in that cell, the snake eats it. The score rises by 1 and the tail stays, which makes the snake one
      cell longer. Otherwise the tail leaves its cell.
    - If the head is now off the board, or on another part of the snake, the game is over. The tail has moved by then, so
      the head may enter the cell that the tail has just left. No direction is forbidden, not even straight back.

    Each move has an answer: `-1` if it ended the game, and otherwise the score after it.

    On LeetCode, a solution is a class: `SnakeGame(width, height, food)` sets up the game, and then each call of the method
    `move(direction)` makes one move and returns its answer. A whole program reads those calls and prints their answers, as
    follows.

    ## Input

    Two lines, each a JSON list without spaces.

    - The first names the calls: `"SnakeGame"`, then one `"move"` for each move.
    - The second has each call's arguments: first `[width,height,food]`, where `food` is the list of cells in the order that
      they are served, and then for each move its direction, as in `["R"]`.

    ## Output

    One JSON list: `null` for setting up the game, then each move's answer. Spaces between its parts do not matter.

    ## Limits

    - `width` and `height` are each { $side }.
    - There are { $foods } pieces of food, all on the board. None appears on a cell that the snake covers at that moment.
    - There are { $moves } moves. None follows a move that ends the game.

heading-boxed-compare = Integer objects are compared with ==
mistake-boxed-compare = The rules are the same on every cell of the board. Your program seems to compare Integer objects with ==, which works only up to 127. Look at how you compare the head with the tail and the body.
heading-stuck-after-last-food = The body sticks after the last food
mistake-stuck-after-last-food = The body follows the head on every move, also when no food is left. Your program seems to stop moving the tail, or the whole body, once the food runs out. Look at what else your test for remaining food skips.
heading-tail-still-there = The tail is still in the way
mistake-tail-still-there = The tail leaves as the head arrives, so the head may take its cell. Your program seems to test for a collision while the tail is still there. Look at the order of the steps within one move.
heading-no-self-collision = The snake never hits itself
mistake-no-self-collision = A move onto the snake's own body answers -1. Your snake never hits itself: either it does not grow, or the test misses the body. Look at the body after a meal, and at whether your search compares values.
heading-width-height-swapped = The width and the height are swapped
mistake-width-height-swapped = The width comes first and counts columns; the height counts rows. Your program seems to swap the width and the height. Look at which side you compare the row with.
heading-food-in-any-order = Food is eaten before it appears
mistake-food-in-any-order = Only one piece of food is on the board; the next appears when it is eaten. Your program seems to eat food that has not appeared yet. Look at which pieces you compare the head with.
heading-whole-board-allocated = The whole board is stored
mistake-whole-board-allocated = The board may be 10000 by 10000, though the snake is never longer than 51 cells. Your program seems to keep something for every cell of the board. Look at what the constructor builds, and at how little of it a move needs.
heading-row-column-swapped = Rows and columns are swapped
mistake-row-column-swapped = A piece of food is given as its row, then its column. Your program seems to read the column first. Look at how you compare the head with the food.

change-move = With { $new } in place of { $old } as move { $number }, your program is right.
change-last-move-removed = Without the last move, your program is right.
change-food-removed = Without the food on { $cell }, your program is right.
change-food-moved = With the food on { $old } moved to { $new }, your program is right.
change-width = With a width of { $new } in place of { $old }, your program is right.
change-height = With a height of { $new } in place of { $old }, your program is right.

part-1 = the calls
part-2 = width, height, food and moves

starter-called = As on LeetCode, the judge reads the input and calls this code.
starter-food = A piece of food is its row and its column, counted from 0.
starter-direction = direction is "U", "D", "L" or "R".
starter-todo-score = TODO: return the score after this move, or -1 if it ends the game.

### The statements, and the rest of what `describe` prints. A statement has paragraphs, `## ` headings,
### `- ` lists and `code`. An argument in capitals is one of the judge's limits, worded as `range`.

range = { $least } to { $most }
resources = A solution gets { $seconds } s and { $memory } MB for each input.
resources-judges = { resources } These are the judge's limits.
resources-ours = { resources } These two limits are gridtick's, since the judge's are not known.
credit = This is { $source }. The wording and the pictures are gridtick's own.

describe-hint = `gridtick describe PROBLEM` prints a statement. A bare number works too.
describe-input = Input:
describe-output = Output:
describe-source = Source
describe-storyboard = { $unit ->
    [move] The board at the start, and after each move in which something happens:
   *[second] The board at the start, and after each second in which something happens:
}
describe-event = { $time }: { $caption }.

## leetcode-353

title-leetcode-353 = A snake steered move by move
source-leetcode-353 = LeetCode problem 353, Design Snake Game
statement-leetcode-353 =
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

    - `width` and `height` are each { $SIDE }.
    - There are { $FOODS } pieces of food, all on the board. None appears on a cell that the snake covers at that moment.
    - There are { $MOVES } moves. None follows a move that ends the game.

## boj-3190

title-boj-3190 = A snake on a timetable of turns
source-boj-3190 = Baekjoon Online Judge problem 3190
statement-boj-3190 =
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

    - `N` is { $SIDE }.
    - `K` is { $APPLES }. The apples are on different cells of the board, and none is on `(1,1)`.
    - `L` is { $TURNS }.
    - `X` is { $SECOND }, and greater than the `X` before it.

## bomberman

title-bomberman = Bombs on a grid, after n seconds
source-bomberman = HackerRank's The Bomberman Game
title-boj-16918 = Bomberman for up to 200 seconds
source-boj-16918 = Baekjoon Online Judge problem 16918, a form of { source-bomberman }
title-boj-16919 = Bomberman for up to 10^9 seconds
source-boj-16919 = Baekjoon Online Judge problem 16919, a form of { source-bomberman }
statement-boj-16918 = { statement-bomberman }
statement-boj-16919 = { statement-bomberman }
statement-bomberman =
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

    - `r` and `c` are each { $SIDE }.
    - `n` is { $SECONDS }.

## boj-10875

title-boj-10875 = A snake that never stops growing
source-boj-10875 = Baekjoon Online Judge problem 10875
statement-boj-10875 =
    A snake lives on a square board whose cells are `(x,y)`, with `x` and `y` each from `-L` to `L`. `x` grows to the right
    and `y` grows upwards. At second 0 the snake covers only `(0,0)`, and faces right.

    In each of the seconds 1, 2, 3 and so on, the head advances one cell in the direction that it faces. The tail never
    moves, so the snake covers every cell that its head has been on. It dies when the head leaves the board, or enters a
    cell that the snake already covers.

    The snake follows a list of turns. For each one it goes straight for the given number of seconds, and then turns by 90
    degrees, which takes no time. After its last turn it keeps going straight. Find the second in which it dies, which may
    be before the list is used up.

    ## Input

    - A line with `L`.
    - A line with `N`, the number of turns.
    - `N` lines, each with a number `t` and a letter. The turn comes `t` seconds after the one before it, or after the start
      if it is the first. The letter is `L` for the snake's own left, and `R` for its right.

    ## Output

    One line with the second of the move that kills the snake.

    ## Limits

    - `L` is { $RADIUS }.
    - `N` is { $TURNS }.
    - `t` is { $WAIT }.

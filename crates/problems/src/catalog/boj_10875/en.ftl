known-as = Snake
title = A snake that never stops growing
source = Baekjoon Online Judge problem 10875
statement =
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

    - `L` is { $l }.
    - `N` is { $n }.
    - `t` is { $t }.

heading-times-absolute = Times are counted from the start
mistake-times-absolute = Each t counts from the turn before. Your program seems to count it from the start of the game. Look at how long you make each segment.
heading-time-overflows = The time overflows 32 bits
mistake-time-overflows = A game can last about 2*10^11 seconds, though each t fits in 32 bits. Your program seems to add the seconds up in 32 bits. Look at the type of the total, and at how it is printed.
heading-head-on-missed = A head-on collision is missed
mistake-head-on-missed = The head dies on any cell of the body, also on the end of a segment that lies on its own line. Your program seems to miss that collision, or to find it too late. Look at what you do with two segments on the same line, and at which end you measure to.
heading-far-crossing-first = A farther obstacle is taken first
mistake-far-crossing-first = If several things lie ahead of the head, the nearest one ends the game. Your program seems to take a wall or a segment that lies behind a nearer one. Look at when your search for a collision stops.
heading-stops-after-last-turn = The game stops at the last turn
mistake-stops-after-last-turn = After its last turn, if it has any, the snake goes straight on until it dies. Your program seems to end the game when the turns run out. Count the segments that N turns make, and look at whether the last one collides with the cell where it starts.
heading-no-self-collision = The snake never hits itself
mistake-no-self-collision = The game also ends when the head meets the snake's own body. Your program seems to end it only at a wall. Look at whether the segments are recorded, and whether that test can ever be true.
heading-time-off-by-one = The answer is one second short
mistake-time-off-by-one = The answer is the second of the fatal move itself. Your program seems to print the last second that the snake survived. Look at how you measure the distance to a wall or to the body.
heading-steps-every-second = Every second is played
mistake-steps-every-second = The board may be 2*10^8 cells wide, though there are at most 1000 turns. Your program seems to spend time or memory on every cell. Think of what you need to know about a whole segment.
heading-never-turns = The snake never turns
mistake-never-turns = The snake turns after each time t in the list. Your program seems to go straight to the wall and never turn. Look at how you compare the letter, and at whether the new direction is stored.
heading-turns-one-way = The snake always turns the same way
mistake-turns-one-way = L turns left and R turns right. Your program seems to turn the same way for both letters. Look at which letter you test for, and at how you read and compare it.
heading-last-run-ignores-body = The body is ignored after the last turn
mistake-last-run-ignores-body = After its last turn the snake can still hit its own body. Your program seems to test only for the wall from then on. Look at the code that runs when no turns are left.

part-l = L

starter-todo = TODO: print the second in which the snake dies.
part-t = { part-second }

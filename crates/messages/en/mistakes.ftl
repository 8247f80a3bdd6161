### The known mistakes. Each message gives the rule, what the program does instead, and where to look.

mistake-any-extra-output = The judge reads all of standard output as the answer. Your program seems to print other text around its answer. Look for a debug print or a prompt; standard error is a safe place for those.

## leetcode-353

mistake-leetcode-353-boxed-compare = The rules are the same on every cell of the board. Your program seems to compare Integer objects with ==, which works only up to 127. Look at how you compare the head with the tail and the body.
mistake-leetcode-353-stuck-after-last-food = The body follows the head on every move, also when no food is left. Your program seems to stop moving the tail, or the whole body, once the food runs out. Look at what else your test for remaining food skips.
mistake-leetcode-353-tail-still-there = The tail leaves as the head arrives, so the head may take its cell. Your program seems to test for a collision while the tail is still there. Look at the order of the steps within one move.
mistake-leetcode-353-no-self-collision = A move onto the snake's own body answers -1. Your snake never hits itself: either it does not grow, or the test misses the body. Look at the body after a meal, and at whether your search compares values.
mistake-leetcode-353-width-height-swapped = The width comes first and counts columns; the height counts rows. Your program seems to swap the width and the height. Look at which side you compare the row with.
mistake-leetcode-353-food-in-any-order = Only one piece of food is on the board; the next appears when it is eaten. Your program seems to eat food that has not appeared yet. Look at which pieces you compare the head with.
mistake-leetcode-353-whole-board-allocated = The board may be 10000 by 10000, though the snake is never longer than 51 cells. Your program seems to keep something for every cell of the board. Look at what the constructor builds, and at how little of it a move needs.
mistake-leetcode-353-row-column-swapped = A piece of food is given as its row, then its column. Your program seems to read the column first. Look at how you compare the head with the food.

## boj-3190

mistake-boj-3190-start-not-body = The snake lies on (1,1) from the start, until its tail leaves. Your program seems to treat that cell as empty, so the head can run through it. Look at what you mark as body before the first move.
mistake-boj-3190-tail-moves-first = The head moves first, so the tail's cell is still fatal. Your program seems to free that cell before it tests for a collision. Look at the order of the steps within one second.
mistake-boj-3190-apple-stays = An apple is gone once it is eaten. Your program seems to leave it on the board, where the head can find it again. Look at what happens to the apple's cell when the snake eats.
mistake-boj-3190-stops-after-last-turn = After its last turn the snake goes straight on until it dies. Your program seems to end the game when the turns run out. Look at what ends your main loop, and at whether the code after it tests the cell that the head is already on.
mistake-boj-3190-turn-table-short = A turn may be due at any second up to and including 10000. Your program seems to have a slot for second 9999 but none for 10000. Look at the size of whatever you index by time.
mistake-boj-3190-turns-before-move = A turn at second X comes after that second's move. Your program seems to turn before the move, one cell too early. Look at where the clock advances and where you check for a turn.
mistake-boj-3190-turns-swapped = L turns left and D right, as the snake sees it: heading right, D leads down. Your program seems to turn the other way each time. Look at the order of your directions, and remember that rows grow downwards.
mistake-boj-3190-times-relative = Each X counts from the start of the game. Your program seems to count it from the turn before. Look at how many moves you make between two turns.
mistake-boj-3190-row-column-swapped = An apple is given as its row, then its column. Your program seems to swap rows and columns, either in the apples or in the snake's moves. Compare how you index the board for an apple and for the head.
mistake-boj-3190-apples-from-zero = Rows and columns count from 1, so the snake starts on (1,1). Your program seems to count from 0 but leave the apples as given, one cell down and right. Look at where you read the apples.
mistake-boj-3190-no-self-collision = The game also ends when the head meets the snake's own body. Your snake dies only at a wall: either it does not grow, or the test misses the body. Look at the body after a meal, and at whether that test can ever be true.
mistake-boj-3190-time-off-by-one = The answer is the second of the fatal move itself. Your program seems to print the last second that the snake survived. Look at whether the clock advances before or after you leave the loop.
mistake-boj-3190-starts-downwards = The snake starts along the top row, heading right. Your program seems to start down the first column, as if rows and columns were swapped. Look at your first direction, and at which coordinate each direction changes.
mistake-boj-3190-never-turns = The snake turns after each second X in the list. Your program seems to go straight to the wall and never turn. Look at whether you compare the clock with X as a number or as text, and at whether the new direction is stored.
mistake-boj-3190-turns-one-way = L turns left and D turns right. Your program seems to turn the same way for both letters. Look at which letter you test for, and at how you read and compare it.
mistake-boj-3190-last-run-ignores-body = After its last turn the snake can still hit its own body. Your program seems to test only for the wall from then on. Look at the code that runs when no turns are left.

## bomberman

mistake-bomberman-five-is-one = Second 5 follows two rounds of blasts, and is not always the same as the input. Your program seems to print the input grid for seconds 5, 9, 13 and so on. Play this input on paper, and look at where your cycle starts.
mistake-bomberman-one-is-five = Nothing happens in second 1, so the grid is still the input. Your program seems to treat second 1 like seconds 5, 9 and 13. Look at where your cycle starts.
mistake-bomberman-one-is-three = Nothing happens in second 1, so the grid is still the input. Your program seems to let the bombs go off when n is 1, as in second 3. Look at where your clock starts, and at whether your loop always runs once.
mistake-bomberman-wrong-period = The grid does repeat, but neither every 2 seconds nor every 3. Your program seems to reduce n by one of those periods. Write out the first ten seconds of a small grid, and see which are the same.
mistake-bomberman-steps-every-second = n may be 10^9, which is too many seconds to visit. Your program seems to go through all of them, in a loop or by recursion. Write out the first ten seconds of a small grid, and look for a pattern.
mistake-bomberman-thin-grid = A grid may have one row or one column, so a cell can be on opposite edges. Your program seems to work only on grids that are at least 2 by 2. Look at how you find the neighbours of a cell on an edge.
mistake-bomberman-zero-for-o = A bomb is the capital letter O. Your program seems to use the digit 0 for it, at least in some seconds. Search your source for the digit between quotes.
mistake-bomberman-cleared-before-blast = All bombs that are due go off together, even those side by side. Your program seems to let one blast clear such a bomb before it goes off. Look at whether you change the grid while you still search it for due bombs.
mistake-bomberman-stops-when-empty = An empty grid is not the end: the next even second fills it again. Your program seems to stop once no bomb is left. Look at what ends your main loop.
mistake-bomberman-wraps-around = A blast stops at the edge of the grid. Your program seems to let it come out on the far side, as index -1 does in Python. Look at the neighbours of a bomb in the first row or column.
mistake-bomberman-own-cell-stays = A bomb that goes off clears its own cell as well as its four neighbours. Your program seems to clear only the neighbours. Look at the list of cells that one blast reaches.

## boj-10875

mistake-boj-10875-times-absolute = Each t counts from the turn before. Your program seems to count it from the start of the game. Look at how long you make each segment.
mistake-boj-10875-time-overflows = A game can last about 2*10^11 seconds, though each t fits in 32 bits. Your program seems to add the seconds up in 32 bits. Look at the type of the total, and at how it is printed.
mistake-boj-10875-head-on-missed = The head dies on any cell of the body, also on the end of a segment that lies on its own line. Your program seems to miss that collision, or to find it too late. Look at what you do with two segments on the same line, and at which end you measure to.
mistake-boj-10875-far-crossing-first = If several things lie ahead of the head, the nearest one ends the game. Your program seems to take a wall or a segment that lies behind a nearer one. Look at when your search for a collision stops.
mistake-boj-10875-stops-after-last-turn = After its last turn, if it has any, the snake goes straight on until it dies. Your program seems to end the game when the turns run out. Count the segments that N turns make, and look at whether the last one collides with the cell where it starts.
mistake-boj-10875-no-self-collision = The game also ends when the head meets the snake's own body. Your program seems to end it only at a wall. Look at whether the segments are recorded, and whether that test can ever be true.
mistake-boj-10875-time-off-by-one = The answer is the second of the fatal move itself. Your program seems to print the last second that the snake survived. Look at how you measure the distance to a wall or to the body.
mistake-boj-10875-steps-every-second = The board may be 2*10^8 cells wide, though there are at most 1000 turns. Your program seems to spend time or memory on every cell. Think of what you need to know about a whole segment.
mistake-boj-10875-never-turns = The snake turns after each time t in the list. Your program seems to go straight to the wall and never turn. Look at how you compare the letter, and at whether the new direction is stored.
mistake-boj-10875-turns-one-way = L turns left and R turns right. Your program seems to turn the same way for both letters. Look at which letter you test for, and at how you read and compare it.
mistake-boj-10875-last-run-ignores-body = After its last turn the snake can still hit its own body. Your program seems to test only for the wall from then on. Look at the code that runs when no turns are left.

### The starters' comments. In a starter, `{starter-NAME}` stands for the message of that id.
### Each is one line that ends in an ASCII character: a compiler that takes the file for a two-byte
### encoding could otherwise swallow the line end. Names from the code are not translated.

starter-statement = The statement: gridtick describe { $problem }

## leetcode-353

starter-called = As on LeetCode, the judge reads the input and calls this code.
starter-food = A piece of food is its row and its column, counted from 0.
starter-direction = direction is "U", "D", "L" or "R".
starter-todo-score = TODO: return the score after this move, or -1 if it ends the game.

## boj-3190

starter-apple = An apple is its row and its column, counted from 1.
starter-side-l-d = side is L for left, or D for right.
starter-second-and-side = A turn is the second after which it comes, and L or D.
starter-seconds-and-sides = Turn i comes after seconds[i], and sides[i] is L or D.
starter-todo-end = TODO: return the second in which the game ends.

## boj-10875

starter-reach = reach is the statement's L.
starter-wait = Seconds since the turn before.
starter-side-l-r = side is L for left, or R for right.
starter-wait-and-side = A turn is the seconds since the turn before, and L or R.
starter-waits-and-sides = Turn i comes waits[i] seconds after the one before, and sides[i] is L or R.
starter-todo-death = TODO: return the second in which the snake dies.

## bomberman

starter-grid = In a row, '.' is an empty cell and 'O' a bomb.
starter-columns = The columns, which are each row's length.
starter-todo-rows = TODO: return the rows at the end of second n.

known-as = Rolling a Die
title = A die that rolls over a map
source = Baekjoon Online Judge problem 14499
statement =
    A map has `N` rows and `M` columns, with a number in each cell. Cells are written `(row,column)` and count from 0, so
    `(0,0)` is the north-west corner. A die with 0 on all six faces stands on `(x,y)`.

    Each command tips the die over one edge onto the next cell: the face that pointed that way goes to the bottom. Then:

    - If that cell holds 0, it gets a copy of the bottom face, and the die keeps its number.
    - Otherwise the bottom face gets the cell's number, and the cell becomes 0.

    After each roll, print the top face. A command that would take the die off the map does nothing, and prints nothing.

    ## Input

    - A line with `N`, `M`, the die's row `x`, its column `y`, and the number of commands `K`.
    - `N` lines of `M` numbers each, from 0 to 9.
    - A line with `K` commands: 1 for east, 2 for west, 3 for north and 4 for south.

    ## Output

    One line with the top face for each roll.

    ## Limits

    - `N` and `M` are each { $n }, and `K` is { $k }.
    - The die starts on a cell that holds 0.

starter-todo = TODO: print the top face after each roll.
part-n = N, M, x, y and K
part-board = the map
part-commands = the commands

time-label = command { $time }
time-heading = Command { $time }
legend-die = the die and its top face
layer-map = the map
layer-die = the die
totals = top { $top }, bottom { $bottom }, N { $north }, E { $east }, S { $south }, W { $west }

compass = { $heading ->
    [0] north
    [1] east
    [2] south
   *[3] west
}
fact-ignored = { compass } is off the map, so nothing happens and nothing is printed
fact-rolled = rolled { compass } to ({ $row },{ $col })
fact-copied = the cell copied the bottom's { $number }
fact-took = the bottom took the cell's { $number }
fact-printed = printed { $number }

situation-ignored = A command would take the die off the map.
situation-took = The die takes a number from the map.
situation-rolls-sideways = The die rolls east or west.
situation-rolls-lengthways = The die rolls north or south.
situation-copies-a-number = A cell copies a number other than 0 from the die.
situation-shows-a-number = A number other than 0 comes to the top.
situation-x-is-not-y = The die's first row and column differ.

heading-x-y-swapped = x and y are swapped
mistake-x-y-swapped = In the input, x is the row and y is the column. Your program seems to take them the other way round. Look at how you read the die's first cell.
heading-cell-not-cleared = A copied cell is not cleared
mistake-cell-not-cleared = A cell that gives its number to the die becomes 0. Your program seems to leave the number there. Look at what you do after you set the bottom face.
heading-prints-when-ignored = An ignored command prints
mistake-prints-when-ignored = A command that would leave the map prints nothing. Your program seems to print the top face all the same. Look at where you print.
heading-face-given-away = The bottom face loses its number
mistake-face-given-away = A cell that holds 0 gets a copy, and the bottom face keeps its number. Your program seems to set that face to 0. Look at what you do on such a cell.

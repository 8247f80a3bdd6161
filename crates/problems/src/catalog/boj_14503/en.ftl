known-as = Robot Vacuum
title = A robot vacuum that turns left
source = Baekjoon Online Judge problem 14503
statement =
    A room has `N` rows and `M` columns. Each cell is a wall or floor, and at first all the floor is dirty. Cells are written
    `(row,column)` and count from 0, so `(0,0)` is the north-west corner. A robot stands on the floor, and faces north, east,
    south or west. A cell's neighbours are the four that share a side with it.

    The robot cleans the cell that it stands on, if that is dirty. Then it does one of these, and starts over:

    - If some neighbour is dirty floor, it turns by 90 degrees to its left. If dirty floor is now straight ahead, it
      advances onto that cell. Otherwise it stays where it is.
    - If no neighbour is dirty floor and the cell behind it is floor, it backs up onto that cell without turning.
    - If no neighbour is dirty floor and the cell behind it is a wall, it halts for good.

    Find how many cells it has cleaned when it halts. A cell that it backs over counts only once.

    ## Input

    - A line with `N` and `M`.
    - A line with the robot's row `r`, its column `c` and its heading `d`: 0 for north, 1 for east, 2 for south and 3 for west.
    - `N` lines of `M` numbers each: 0 for floor, and 1 for a wall.

    ## Output

    One line with the number of cells that were cleaned.

    ## Limits

    - `N` and `M` are each { $n }.
    - Every cell of the first and last row and of the first and last column is a wall. The robot starts on floor.

starter-todo = TODO: print how many cells the robot cleans.
part-n = N and M
part-r = the robot
part-room = the room

legend-robot = robot
legend-dirty = dirty
legend-clean = clean
legend-wall = wall
layer-clean = the cleaned cells
layer-robot = the robot
layer-cleaned = the count of cleaned cells
totals = { $cleaned } cleaned

compass = { $heading ->
    [0] north
    [1] east
    [2] south
   *[3] west
}
fact-started = starts on ({ $row },{ $col }), facing { compass }, and cleans it
fact-turned = turned left to face { compass }; no dirt is ahead
fact-advanced = turned left to face { compass }, advanced to ({ $row },{ $col }) and cleaned it
fact-backed-up = no dirt is next to it, so it backed up to ({ $row },{ $col })
fact-halted = it halts, with no dirt next to it and a wall behind

situation-advanced = The robot advances.
situation-turned = The robot turns without advancing.
situation-backed-up = The robot backs up.
situation-starts-sideways = The robot starts facing east or west.
situation-starts-lengthways = The robot starts facing north or south.
situation-full-circle = The robot turns four times before it advances.
situation-backs-up-twice = The robot backs up twice in a row.
situation-cleans-after-backing = The robot finds dirt after it has backed up.
situation-leaves-dirt = Some floor is still dirty when the robot halts.

heading-east-west-swapped = East and west are swapped
mistake-east-west-swapped = The headings count clockwise: 1 is east, and 3 is west. Your program seems to take 1 for west and 3 for east. Look at the order of your directions.
heading-turns-right = The robot turns right
mistake-turns-right = The robot turns to its left, from north to west. Your program seems to turn it to the right, or to have its directions in the other order. Look at how you compute the next heading.
heading-never-backs-up = The robot never backs up
mistake-never-backs-up = With no dirt next to it, the robot backs up over clean floor, and only a wall stops it. Your program seems to halt it there at once. Look at whether you can tell a cleaned cell from a wall.
heading-counts-again = A clean cell is counted again
mistake-counts-again = Each cell counts once, when it is cleaned. Your program seems to count a cell again when the robot backs onto it. Look at where you add to the count.
heading-wall-sought-ahead = The wall is looked for ahead
mistake-wall-sought-ahead = The robot halts when the cell behind it is a wall. Your program seems to test the cell ahead of it. Look at which cell you test before you back up.

known-as = Cheese
title = Cheese that melts in the outside air
source = Baekjoon Online Judge problem 2638
statement =
    A sheet has `N` rows and `M` columns, and each cell is cheese or empty. An empty cell is outside air if it can be reached
    from the border through empty cells that share a side. Any other empty cell is a hole. Air does not pass a corner.

    In each hour, all the cheese that has outside air on two sides or more disappears at once. A hole that this opens is
    outside air from the next hour on.

    Find how many hours pass until no cheese is left.

    ## Input

    - A line with `N` and `M`.
    - `N` lines of `M` numbers each: 1 for cheese, and 0 for an empty cell.

    ## Output

    One line with the number of hours.

    ## Limits

    - `N` and `M` are each { $n }.
    - The first and last row and the first and last column have no cheese.

starter-todo = TODO: print how many hours the cheese takes to melt.
part-n = N and M
part-sheet = the sheet

time-label = hour { $time }
time-heading = Hour { $time }
legend-cheese = cheese
legend-melting = melts next
legend-air = outside air
legend-hole = hole
layer-cheese = the cheese
totals = { $left } left

fact-melted = { $cells ->
    [one] 1 cell melted
   *[other] { $cells } cells melted
}
fact-opened = { $cells ->
    [one] air reached 1 cell of a hole
   *[other] air reached { $cells } cells of holes
}
fact-gone = no cheese is left

situation-second-hour = The cheese lasts for more than an hour.
situation-opened = A hole opens to the outside air.
situation-spared-by-a-hole = Some cheese has two empty sides but stays, because of a hole.
situation-hole-at-a-corner = A hole touches outside air at a corner.
situation-one-side = Some cheese has outside air on one side only.
situation-hole-stays-shut = A hole is still shut after the first hour.

heading-holes-are-air = Holes count as outside air
mistake-holes-are-air = Only outside air melts cheese, and a hole that cheese encloses does not. Your program seems to count every empty cell. Look at finding the outside air first, by a search from the border.
heading-one-side-melts = Cheese melts at one side
mistake-one-side-melts = Cheese melts where two sides or more touch outside air. Your program seems to melt it at one side. Look at how you count the sides.
heading-melts-during-scan = Cheese melts during the scan
mistake-melts-during-scan = All the cheese of an hour melts at once. Your program seems to count a cell that has just melted as air for its neighbours. Look at collecting the cells first, and removing them afterwards.
heading-holes-never-open = An opened hole stays a hole
mistake-holes-never-open = A hole becomes outside air once it opens. Your program seems to keep it a hole. Look at whether you search for the outside air again in each hour.

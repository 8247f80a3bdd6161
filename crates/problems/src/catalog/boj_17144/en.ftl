known-as = Fine Dust
title = Dust and an air purifier
source = Baekjoon Online Judge problem 17144
statement =
    A room has `R` rows and `C` columns. A purifier fills two cells of the first column, one above the other, and every other
    cell holds some amount of dust. Each second has two parts.

    First, all the dust spreads at once. A cell that holds `A` gives `A / 5`, rounded down, to each cell that shares a side with
    it, except the purifier's. It loses what it gives.

    Then two winds move dust by one cell, each along its own loop. Dust off the loops stays where it is.

    - The upper loop leaves the purifier's upper cell to the right. It follows that row to the last column, goes up to the top
      row, left to the first column, and down into the purifier.
    - The lower loop leaves the lower cell to the right. It follows that row to the last column, goes down to the bottom row,
      left to the first column, and up into the purifier.

    Dust that enters the purifier is gone, and the air that leaves it has none. Find the total dust after `T` seconds.

    ## Input

    - A line with `R`, `C` and `T`.
    - `R` lines of `C` numbers each: -1 for the purifier, and otherwise the dust.

    ## Output

    One line with the total dust.

    ## Limits

    - `R` and `C` are each { $r }, and `T` is { $t }.
    - A cell's number is { $room }. Its dust may later grow past that.
    - At least two rows lie above the purifier, and two below it.

starter-todo = TODO: print the total dust after t seconds.
part-r = R, C and T
part-room = the room

legend-purifier = purifier
legend-wind = wind
layer-dust = the dust
totals = { $total } in all

fact-blown = spread, then the winds blew { $upper } and { $lower } into the purifier

situation-spreads = Some dust spreads.
situation-spreads-beside-purifier = Dust spreads from a cell beside the purifier.
situation-upper-purifies = The upper wind blows dust into the purifier.
situation-lower-purifies = The lower wind blows dust into the purifier.
situation-dust-at-outlet = The wind moves dust from the cell to the right of the purifier.
situation-dust-rounds-a-corner = The wind moves dust from the end of one of the purifier's rows.
situation-purifier-off-centre = The purifier is not in the middle of its column.

heading-spreads-during-scan = Dust spreads twice in a second
mistake-spreads-during-scan = All cells spread at once, each from what it held when the second began. Your program seems to spread dust that a cell has just received. Look at writing the new amounts into a second grid.
heading-spreads-into-purifier = Dust spreads into the purifier
mistake-spreads-into-purifier = No dust spreads into the purifier. Your program seems to take that share from the cell beside it all the same. Look at how you count the neighbours that get a share.
heading-outlet-not-cleared = The purifier's outlet keeps its dust
mistake-outlet-not-cleared = The air that leaves the purifier is clean, so the cell to its right becomes 0. Your program seems to leave the dust there, and copy it onwards too. Look at the end of your shift.

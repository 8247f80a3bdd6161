known-as = Population Movement
title = Populations that even out
source = Baekjoon Online Judge problem 16234
statement =
    A square has `N` rows and `N` columns, and each cell has a population. A cell's neighbours are the four that share a
    side with it.

    Each morning, two neighbours are linked if their populations differ by at least `L` and at most `R`. Cells that are
    joined by links, directly or through others, are a group. In every group, each cell then gets the group's total
    divided by the number of its cells, rounded down. All links are made before any population changes, and they last
    for that day alone.

    Find how many days pass before the first morning without a link.

    ## Input

    - A line with `N`, `L` and `R`.
    - `N` lines of `N` populations each.

    ## Output

    One line with the number of days.

    ## Limits

    - `N` is { $n }.
    - `L` is { $l }, and `R` is from `L` to 100.
    - A population is { $people }.
    - The answer is at most 2,000.

starter-todo = TODO: print how many days have a link.
part-n = N, L and R
part-people = the populations

time-label = day { $time }
time-heading = Day { $time }
legend-group = one of the day's groups
legend-other-group = another
layer-people = the populations
totals = L { $l }, R { $r }

fact-moved = { $groups ->
    [one] 1 group of { $cells } cells was averaged
   *[other] { $cells } cells in { $groups } groups were averaged
}
fact-no-link = no link is left

situation-moved = Some cells are linked.
situation-still = No cells are ever linked.
situation-second-day = There are links on a second day.
situation-two-groups = A day has two groups or more.
situation-large-group = A group has three cells or more.
situation-rounded-down = A group's total does not divide evenly.
situation-average-0 = A group's average is 0.
situation-link-at-l = Two neighbours differ by exactly L.
situation-link-at-r = Two neighbours differ by exactly R.
situation-links-after-averaging = A group's average would link it to a cell outside it on the same day.

heading-l-excluded = A difference of exactly L is left out
mistake-l-excluded = A difference of exactly L makes a link. Your program seems to need more than L. Look at whether that comparison includes its end.
heading-r-excluded = A difference of exactly R is left out
mistake-r-excluded = A difference of exactly R makes a link. Your program seems to need less than R. Look at whether that comparison includes its end.
heading-averaged-cell-rejoins = A cell joins two groups in a day
mistake-averaged-cell-rejoins = A cell is in at most one group a day. Your program seems to let a cell that it has averaged join a later group of the same day. Look at when you clear the visited cells.
heading-counts-groups = Each group is counted by itself
mistake-counts-groups = The answer counts days, however many groups each has. Your program seems to count each group. Look at where you add to the count.

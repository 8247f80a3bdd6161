known-as = Wizard Shark and Fireballs
title = Fireballs that meet and split in four
source = Baekjoon Online Judge problem 20056
statement =
    A board has `N` rows and `N` columns, which count from 1. Its opposite edges are joined: row 1 comes after row `N`, and
    column 1 after column `N`. Each fireball has a cell, a mass, a speed and a heading. Heading 0 is up, and 1 to 7 follow
    clockwise in eighths of a turn, so 2 is right and 7 is up and left.

    On each order, every fireball moves as many cells as its speed. Fireballs do not meet on the way. Then, in each cell that
    has two or more, they are replaced by four, which stay there until the next order:

    - Each has the total mass divided by 5, rounded down. If that is 0, none is left.
    - Each has the total speed divided by the number that met, rounded down.
    - Their headings are 0, 2, 4 and 6 if the old ones were all even or all odd. Otherwise they are 1, 3, 5 and 7.

    Find the total mass after `K` orders.

    ## Input

    - A line with `N`, the number of fireballs `M`, and `K`.
    - `M` lines, each with a fireball's row, column, mass, speed and heading.

    ## Output

    One line with the total mass.

    ## Limits

    - `N` is { $n }, `M` is from 0 to `N * N`, and `K` is { $k }.
    - A mass and a speed are each { $mass }.
    - No two fireballs start in one cell.

starter-todo = TODO: print the total mass after k orders.
part-n = N, M and K
part-r = the fireballs

time-label = order { $time }
time-heading = Order { $time }
legend-one = one fireball; the number is its mass
legend-even = four, even
legend-odd = four, odd
layer-fireballs = the fireballs' cells
totals = total mass { $total }

fact-flew = { $count ->
    [one] 1 fireball flew
   *[other] { $count } fireballs flew
}
fact-split = { $cells ->
    [one] in 1 cell they met and split in four
   *[other] in { $cells } cells they met and split in four
}
fact-burnt-out = { $cells ->
    [one] in 1 cell they met with less than 5 of mass, and vanished
   *[other] in { $cells } cells they met with less than 5 of mass, and vanished
}

situation-wraps = A fireball crosses an edge.
situation-goes-right-round = A fireball's speed is N or more.
situation-split = Fireballs meet and split.
situation-alike = Fireballs meet whose headings are all even or all odd.
situation-mixed = Fireballs with even and odd headings meet.
situation-three-meet = Three fireballs or more meet in one cell.
situation-mixed-with-even-sum = Even and odd headings meet, and their sum is even.
situation-burnt-out = Fireballs meet and vanish, with less than 5 of mass.
situation-no-fireball = There is no fireball.

heading-heading-sets-swapped = The two sets of headings are swapped
mistake-heading-sets-swapped = Headings that were all even or all odd give 0, 2, 4 and 6. Your program seems to give 1, 3, 5 and 7 then, and the other way round. Look at which branch has which set.
heading-parity-of-sum = The headings' sum is tested
mistake-parity-of-sum = The new headings depend on whether the old ones were all even or all odd. Your program seems to test their sum, which is also even for 1, 3 and 2. Look at counting the odd ones.
heading-massless-remain = Fireballs without mass remain
mistake-massless-remain = Fireballs whose new mass is 0 vanish. Your program seems to keep them, so they go on to meet others. Look at what you do when the total mass is below 5.
heading-speed-by-four = The speed is divided by 4
mistake-speed-by-four = The new speed is the total divided by the number of fireballs that met. Your program seems to divide by 4. Look at that division.

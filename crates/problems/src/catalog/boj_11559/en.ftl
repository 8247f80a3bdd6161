known-as = Puyo Puyo
title = Puyo Puyo: groups of four vanish
source = Baekjoon Online Judge problem 11559
statement =
    A field has 12 rows and 6 columns. Coloured pieces rest on its bottom or on each other. Pieces of one colour that are
    joined side to side, directly or through others of that colour, are a group.

    In one link, every group of four pieces or more vanishes, all of them together. Then the pieces that are left drop
    straight down as far as they can, and keep their order. If there is such a group again, another link follows.

    Find how many links happen. Several groups that vanish together are one link.

    ## Input

    - 12 lines of 6 characters each, from the top: `.` for an empty cell, or one of the colours `R`, `G`, `B`, `P` and `Y`.

    ## Output

    One line with the number of links, which is 0 if no group vanishes.

    ## Limits

    - No piece has an empty cell under it.

starter-todo = TODO: print how many links happen.
part-field = the field

time-label = link { $time }
time-heading = Link { $time }
legend-vanishing = vanishes next
legend-red = red
legend-green = green
legend-blue = blue
legend-purple = purple
legend-yellow = yellow
layer-field = the field
totals = { $links ->
    [one] 1 link
   *[other] { $links } links
}

fact-vanished = { $groups ->
    [one] 1 group of { $pieces } vanished
   *[other] { $groups } groups, of { $pieces } pieces in all, vanished together
}
fact-dropped = { $pieces ->
    [one] 1 piece dropped
   *[other] { $pieces } pieces dropped
}
fact-no-group = no group has four pieces

situation-vanished = A group vanishes.
situation-no-link = No group ever vanishes.
situation-second-link = There is a second link.
situation-two-groups = Two groups or more vanish in one link.
situation-group-of-4 = A group of exactly four vanishes.
situation-large-group = A group of five or more vanishes.
situation-dropped = A piece drops.
situation-drops-far = A piece drops by two cells or more.
situation-top-row-drops = A piece drops from the top row.

heading-counts-groups = Each group is counted by itself
mistake-counts-groups = Groups that vanish together are one link. Your program seems to count each group. Look at where you add to the count.
heading-three-vanish = Groups of three vanish
mistake-three-vanish = A group needs four pieces to vanish. Your program seems to let three do. Look at whether you count the first piece twice, and at the comparison.
heading-needs-five = Groups of four stay
mistake-needs-five = A group of exactly four vanishes. Your program seems to need five. Look at whether you count the first piece, and at the comparison.
heading-drops-one-cell = Pieces drop by one cell only
mistake-drops-one-cell = A piece drops until it rests on another or on the bottom. Your program seems to move it by one cell only. Look at whether you repeat the drop.

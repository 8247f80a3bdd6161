known-as = Baby Shark
title = A shark that eats the nearest fish
source = Baekjoon Online Judge problem 16236
statement =
    A sea has `N` rows and `N` columns. One cell has a shark of size 2, and each of the others is empty or has one fish. In a
    second, the shark swims to a cell that shares a side with its own. It cannot enter the cell of a larger fish. It can
    pass over a fish of its own size, and it can eat only a smaller one.

    The shark swims to the edible fish that it can reach soonest. Of several, it takes the one in the top row, and of those
    the one furthest left. Eating takes no time, and leaves the cell empty, as the shark's first cell is. When it has eaten
    as many fish as its size, it grows by 1 and counts its meals from 0 again.

    Find how many seconds pass until it can reach no edible fish.

    ## Input

    - A line with `N`.
    - `N` lines of `N` numbers each: 0 for an empty cell, 1 to 6 for a fish of that size, and 9 for the shark.

    ## Output

    One line with the number of seconds.

    ## Limits

    - `N` is { $n }.
    - There is exactly one shark.

starter-todo = TODO: print for how many seconds the shark swims.
part-n = N
part-sea = the sea

time-label = meal { $time }
time-heading = Meal { $time }
legend-shark = shark of size 2
legend-edible = edible
legend-larger = blocks
legend-path = its way
legend-rival = as near
layer-fish = the fish
layer-shark = the shark
layer-size = the shark's size
layer-seconds = the seconds
totals = { $seconds } s, eaten { $eaten } of { $size }

fact-ate = swam { $distance } s and ate the { $fish } at ({ $row },{ $col })
fact-took-top = topmost of the { $count } nearest
fact-took-left = topmost, then leftmost, of the { $count } nearest
fact-grew = grew to size { $size }
fact-out-of-reach = larger fish cut it off from all that it could eat
fact-nothing-to-eat = no smaller fish is left

situation-ate = The shark eats.
situation-grew = The shark grows.
situation-took-top = Fish in different rows are equally near.
situation-took-left = Two fish in one row are equally near.
situation-search-order-misleads = A search that goes up, left, right and down meets another of the nearest fish first.
situation-detour = The shark swims around a larger fish.
situation-passes-equal = The shark passes over a fish of its own size.
situation-crosses-start = The shark crosses the cell where it started.
situation-out-of-reach = An edible fish is left that the shark cannot reach.
situation-outgrows-9 = The shark grows to size 10.

heading-first-found = The first fish found is eaten
mistake-first-found = Of the nearest fish, the shark takes the top one and then the leftmost. Your program seems to take the first that its search meets, and no order of directions gets that right. Look at collecting all the fish at that distance before you choose.
heading-equal-fish-block = A fish of the same size blocks the way
mistake-equal-fish-block = The shark passes over a fish of its own size. Your program seems to let such a fish block it. Look at the comparison that decides where it may swim.
heading-start-not-cleared = The shark's first cell is not cleared
mistake-start-not-cleared = The shark's first cell is empty once it leaves. Your program seems to keep the 9 there, as a fish of that size. Look at what you store where you find the shark.
heading-larger-fish-passed = The shark swims through larger fish
mistake-larger-fish-passed = A larger fish blocks the way. Your program seems to swim through it. Look at how you measure the distance to a fish.

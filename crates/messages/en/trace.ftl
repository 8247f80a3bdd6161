### What a program's own variables show. $variable is a name from the person's file, $what is a
### problem's `layer-NAME`, $time its `time-label`, and a cell is a pair such as (3,4).

trace-heading = Your game first differs in { $time }
trace-heading-start = Your game differs from the start
trace-heading-answer = Your game is right, but your answer is not

trace-label-right = Right game
trace-label-yours = Your game ({ $variable })

## `trace-holds`, then what differs, then what the right game does.

trace-holds = You keep { $what } in `{ $variable }`.
trace-other-cell = Here that is { $cell }, and it should be { $other }.
trace-extra-cell = Here it has one cell too many: { $cell }.
trace-missing-cell = Here it lacks { $cell }.
trace-extra-and-missing = Here it has { $cell }, and lacks { $other }.
trace-other-value = Here it has { $own } at { $cell }, which should have { $right }.
trace-other-number = Here that is { $own }, and it should be { $right }.
trace-stopped = Your game stops here, with that still as it was.
trace-went-on = Your game goes on here, though the right one is over.
trace-answer-wrong = That follows the right game to its end. Look at how the answer is worked out and given.
trace-right-game = The right game: { $caption }.

trace-lines = { $count ->
    [one] Look at this line:
   *[other] Look at these lines, the likeliest first:
}

trace-needs-gdb = With gdb installed (`apt install gdb`), this report can also show your program's own game, where it first differs, and the lines that cause it.
trace-failed = The tracer failed, so your program's own game is not shown. This is no fault of your program. It said: { $cause }

### What a program's own variables show. $variable is a name from the person's file, $what is a
### problem's `layer-NAME`, $time its `time-label`, and a cell is a pair such as (3,4).

trace-heading = Your `{ $variable }` first differs in { $time }
trace-heading-between = Your `{ $variable }` first differs between { $earliest } and { $time }
trace-heading-start = Your `{ $variable }` differs from the start
trace-heading-answer = Your `{ $variable }` shows no difference, but your answer is wrong

trace-label-right = Right game
trace-label-yours = Your game ({ $variable })
trace-value = { $value }
trace-not-read = not read in this step

## `trace-holds`, then what differs, then what the right game does.

trace-holds = `{ $variable }` holds { $what }.
trace-other-cell = Here that is { $cell }, and it should be { $other }.
trace-extra-cell = Here it has one cell too many: { $cell }.
trace-missing-cell = Here it lacks { $cell }.
trace-extra-and-missing = Here it has { $cell }, and lacks { $other }.
trace-other-value = Here it has { $own } at { $cell }, which should have { $right }.
trace-other-number = Here that is { $own }, and it should be { $right }.
trace-stopped = Your game stops here: that changes no more.
trace-went-on = Your game goes on here, though the right one is over.
trace-answer-wrong = That is right in every step that it shows. Look at where the game is ended, and at how the answer is worked out.
trace-right-game = The right game: { $caption }.

trace-lines = { $count ->
    [one] Look at this line:
   *[other] Look at these lines, the likeliest first:
}

trace-needs-gdb = With gdb installed (`apt install gdb`), this report can also show your program's own game, where it first differs, and the lines that cause it.
trace-failed = The tracer failed, so your program's own game is not shown. This is no fault of your program. It said: { $cause }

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

## What differs. `trace-right-game` follows it.

trace-other-cell = `{ $variable }` has { $what } on { $cell }, not on { $other }.
trace-extra-cell = `{ $variable }` holds { $what }, with one cell too many: { $cell }.
trace-missing-cell = `{ $variable }` holds { $what }, but lacks { $cell }.
trace-extra-and-missing = `{ $variable }` holds { $what }, but has { $cell } and lacks { $other }.
trace-other-value = `{ $variable }` holds { $what }, but has { $own } at { $cell }, not { $right }.
trace-other-number = `{ $variable }` holds { $what }, but is { $own }, not { $right }.
trace-stopped = `{ $variable }` holds { $what }, and changes no more: your game stops here.
trace-went-on = `{ $variable }` holds { $what }, and your game goes on.
trace-answer-wrong = `{ $variable }` holds { $what }, rightly in every step that it shows. Look at where the game is ended, and at how the answer is worked out.
trace-right-game = The right game: { $caption }.

trace-lines = { $count ->
    [one] Then look at line { $lines }.
   *[other] Then look at lines { $lines }.
}
trace-place = `{ $variable }` most likely goes wrong here.
trace-should-leave = `{ $variable }` has { $what } on { $cell }. It should hit the wall.
trace-off-board = { trace-other-cell } That is off the board.
trace-place-answer = The game is most likely ended or answered wrongly here.

trace-needs-gdb = With gdb installed (`apt install gdb`), this report can also show your program's own game, where it first differs, and the lines that cause it.
trace-failed = The tracer failed, so your program's own game is not shown. This is no fault of your program. It said: { $cause }

### The report of `check`.

verdict-AC = accepted
verdict-WA = wrong answer
verdict-RE = runtime error
verdict-TLE = time limit exceeded
verdict-MLE = memory limit exceeded
verdict-OLE = output limit exceeded
verdict-CE = compile error

accepted = { $total ->
    [1] accepted on 1 case
   *[other] accepted on { $total } cases
}
failed = { $verdict } on case { $number } of { $total } ({ $name })
failed-shrunk = { failed }, shrunk
usage = Slowest { $time } of { $time_limit }, peak memory { $memory } MB of { $memory_limit } MB.
limits-are-ours = These are our limits: the judge's are not known.
milliseconds = { $count } ms
seconds = { $count } s

## A file that is not a program

does-nothing = The file reads no input and prints nothing.
shapes-program = For { $problem }, the file must be a whole program that reads standard input and prints the answer.
shapes-class = { shapes-program } It may also be LeetCode's class, with `{ $constructor }` and `{ $call }`.
shapes-function = { shapes-program } It may also be HackerRank's function `{ $call }`, which returns the rows.

## How a run ended

differs-in-line = First difference at line { $number }: expected { $expected }, got { $actual }.
differs-in-column = First difference at line { $number }, column { $column }: expected { $expected }, got { $actual }.
differs-in-call = { $number ->
    [0] First difference at the constructor: expected { $expected }, got { $actual }.
   *[other] First difference at move { $number }: expected { $expected }, got { $actual }.
}
not-a-list = The output must be one JSON list. Got { $actual }.
end-of-line = the end of the line
end-of-output = nothing more
over-time = It took over { $limit } when run alone.
over-memory = It needed over { $limit } MB.
over-output = It wrote megabytes, far more than any answer.
exit-code = It ended with exit code { $code }.
exit-signal = It ended with signal { $signal }.
exit-bad-access = It ended with SIGSEGV or SIGBUS: a bad index or pointer, or a stack overflow.
exit-aborted = It ended with SIGABRT: a failed assertion or an uncaught exception.
exit-division-by-zero = It ended with SIGFPE: a division by zero.
exit-illegal-instruction = It ended with SIGILL: often a function that does not return its value.
shrinking-out-of-time = This is the smallest input found in time; --shrink-time gives it longer.
shrinking-interrupted = Interrupted: this is the smallest input found so far.

## What is wrong

wrong-move-stopped = Your game has stopped before this move.
wrong-move-goes-to = Your snake goes to { $cell } instead.
wrong-move-dies = Your snake dies on this move.
wrong-move-survives = Your snake survives this move.
wrong-move-grows = Your snake grows on this move.
wrong-move-does-not-grow = Your snake does not grow on this move.
mistake = Mistake: { $id }
also = Also: { $id }
nothing-fits = No known mistake fits
nothing-fits-advice = Go through your program on this input, and compare each second with what `gridtick trace` or --watch shows.
flaky = It answers differently on the same input
flaky-run = Run again, it got { $verdict }.
flaky-advice = Look for a variable that is never set, an index out of bounds, random numbers, or the order of a hash table.
cause = Cause
opens-a-file = { $file }:{ $line } opens `{ $name }`, but a judge gives the input on standard input. Remove that line, or read standard input there.
writes-a-file = { $file }:{ $line } writes to `{ $name }`, but a judge reads the answer from standard output. Remove that line.

## Labels

label-verdict = Verdict
label-second = Second { $second }
label-input = Input
label-expected = Expected
label-output = Your output
label-difference = Where they differ
label-stderr = Standard error
replay-is-right = The replay shows the right game.
no-output = (nothing)
save-hint = (--save DIR keeps the whole input)
part-of-grid = (lines { $first_line } to { $last_line }, columns { $first_column } to { $last_column })
more-lines = [{ $count } more lines]
earlier-lines = [earlier lines left out]
line-goes-on = [the line goes on]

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
failed = { $verdict } on { $name }
failed-sample = { $verdict } on sample { $number }
progress = { $total ->
    [1] { $passed } of 1 case passes.
   *[other] { $passed } of { $total } cases { $passed ->
        [1] passes
       *[other] pass
    }.
}
progress-with-samples = Samples { $samples_passed } of { $samples }; { progress }
given-up = After a few runs over a limit, { $count ->
    [1] the last case was
   *[other] the other { $count } were
} given up.
not-run = { $count ->
    [1] The last case was
   *[other] The other { $count } were
} not run.
sample = Sample { $number }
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
differs-in-cell = First difference at { $cell }: expected `{ $expected }`, got `{ $actual }`.
part-of-board = (the cells from { $first } to { $last })
not-a-list = The output must be one JSON list. Got { $actual }.
checker-refuses = Many answers may be right, and the problem's checker refuses yours: { $words }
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
exit-illegal-instruction = It ended with SIGILL or SIGTRAP: often a function that does not return its value or, on Arm, a division by zero.
shrinking-out-of-time = This is the smallest input found in time; --shrink-time gives it longer.
shrinking-interrupted = Interrupted: this is the smallest input found so far.

## What is wrong

mistake-among-others = That predicts your answer to this input, and to { $explained } of the { $of } failed cases that were compared. The others have another cause.
nothing-fits = The cause was not found
nothing-fits-advice = Follow your program by hand on the input below.
flaky = It answers differently on the same input
flaky-run = Run again, it got { $verdict }.
flaky-advice = Look for a variable that is never set, an index out of bounds, random numbers, or the order of a hash table.
opens-a-file = { $file }:{ $line }: { opens-here }
opens-here = It opens `{ $name }`, but a judge gives the input on standard input. Remove that line, or read standard input there.
writes-a-file = { $file }:{ $line }: { writes-here }
writes-here = It writes to `{ $name }`, but a judge reads the answer from standard output. Remove that line.

starter-not-filled-in = This is the starter, and it is not filled in yet. Write the solution where it says TODO.
starter-for-another = The first line says that this file is for { $other }, but it was checked as { $problem }. Name { $other } in the command, or start a new file with `gridtick new { $problem }`.

pattern = When it fails
pattern-all = It fails only games like this, all { $of } of them: { $situations }
pattern-most = It fails only games like this, { $failed } of { $of }: { $situations }
contrast = A similar input passes

## Symptoms

crash = { $line ->
    [0] Your program stops with an error.
   *[other] Your program stops with an error in line { $line }.
}
crash-error = The error is `{ $error }`.
crash-object-ended = It uses an object whose life ended in line { $line }.
crash-sanitized = Built again with sanitizers, it says `{ $error }`.
undefined-behaviour = { $line ->
    [0] It
   *[other] Line { $line }
} goes outside an array, overflows or does something else that gives no reliable result.
prints-nothing = Your program prints no answer for this input. Look for a way through it that never reaches the print, or a function that does not return its result.
returns-nothing = Your code returns nothing for this input. Every way through it must end by returning the answer; printing it is not enough.
wrong-return = The function in line { $line } returns `{ $value }`. The judge wants a list with one string for each row, such as `{ $wanted }`.
same-output = Your program gives the same answer whatever the input. Look at whether it uses what it reads, and whether its main loop ends in the first round.
input-not-read = Your program never reads standard input, so it gives the same answer every time. If a sample is kept in the source, remove it.
needs-crlf = Your program is right only if the input's lines end with CRLF, as on Windows. A judge ends them with LF alone. Look at how you split the lines and cut off their ends.
needs-no-last-line-end = Your program is right only if the input's last line has no line end. A judge's has one, so splitting the input leaves an empty last line. Trim the input first.
output-format = Your answers are right, but they are written with other characters, spaces or brackets. Compare the two outputs character by character.
never-ends = Your program does not finish even a short game. Look for a loop whose test for the end never becomes true, or a search that tries every path.
too-slow = Your program is right on all { $passed } cases that it finishes, but is too slow for larger ones. Look at which work grows with the numbers in this input.
too-much-memory = Your program is right on all { $passed } cases that fit its memory, but needs too much for larger ones. Look at what you store that grows with the numbers in this input.

## Warnings

warning = Warning: { $title }
shared-state = LeetCode plays many games in one process. Your class is right on this game alone, but fails it when it has played the same game just before. Look for a static, global or class-level variable that the constructor does not reset.
out-of-bounds = { $line ->
    [0] LeetCode builds with AddressSanitizer, which stops your code for going outside an array.
   *[other] LeetCode builds with AddressSanitizer, which stops your code for going outside an array in line { $line }.
}
odd-food = LeetCode may fail this: against its own statement, it has put food on the tail and off the board. Your code fails such a game:
odd-food-line = Start with line { $line }.
types-not-checked = There is no `tsc` here, so the types were not checked, and a judge may refuse them. Install it with `npm install -g typescript`.

## The next step

next-watch = Next, add prints that show each step, and run it on this input:
next-change = After your change, run it on this input again:
next-fix = Change it (--show-fix shows how), and run it on this input again:
next-save = This input does not fit in a command. Add `--save failures` to this check to keep it as a file.
run-only-prints = Your answer is right. Remove the prints before you submit, since a judge reads them as part of it.
run-not-only-prints = Apart from the prints, your answer differs from the right one.

## Labels

right-game = The right game, { $headline }
input-line = line { $first }: { $what }
input-lines = lines { $first }-{ $last }: { $what }
label-prints = Your prints
# The counterexample.
label-input = Input
label-expected = Expected
label-output = Your output
label-stderr = Standard error
no-output = (nothing)
part-of-grid = (lines { $first_line } to { $last_line }, columns { $first_column } to { $last_column })
more-lines = [{ $count } more { $count ->
    [1] line
   *[other] lines
}]
earlier-lines = [earlier lines left out]
line-goes-on = [the line goes on]
mistake-extra-output = The judge reads all of standard output as the answer. Your program seems to print other text around its answer. Look for a debug print or a prompt; standard error is a safe place for those.

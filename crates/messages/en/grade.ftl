### `grade`: the marks of a class.

grade-title = Marks for { $problem }
grade-summary = { $count ->
    [1] { $accepted } of 1 person accepted, with seed { $seed }.
   *[other] { $accepted } of { $count } people accepted, with seed { $seed }.
}
grade-best = A * marks the best of a person's solutions.
grade-column-name = Name
grade-column-verdict = Verdict
grade-column-passed = Passed
grade-column-time = Time
grade-column-memory = Memory
grade-column-finding = Finding
grade-at-line = { $finding } (line { $line })
grade-at-proven-line = { $finding } (proved: line { $line })

## While it runs

grade-progress = Grading
grade-progress-alone = Confirming a time-out alone
grade-not-confined = The solutions are not confined: they can read, change and send whatever you can.
grade-cannot-confine = This system cannot confine programs, which needs Linux with Landlock and seccomp. The solutions could read, change and send whatever you can.
grade-ask-unconfined = Run them anyway? [y/N]
grade-not-run = Nothing was run. If you trust the solutions, or this is a virtual machine that you can throw away, add --unconfined
grade-outside-limits = { $name } is outside the judge's limits ({ $limit }), so it is not run.
grade-interrupted = { $count ->
    [1] Interrupted, so 1 solution was not graded.
   *[other] Interrupted, so { $count } solutions were not graded.
}
grade-earlier-marks = { $file } keeps its earlier rows for those that were not graded
grade-earlier-pages = interrupted, so the pages in { $folder } are left as they were
grade-old-page = { $file } is about a solution that is not in this class, so its name now ends in .old

## Groups

grade-groups = What to go over
grade-group = { $count ->
    [1] { $title } (1 person)
   *[other] { $title } ({ $count } people)
}
grade-example = For example, { $name }: the input `{ $input }` has the answer `{ $expected }`, and got { $actual }.
grade-example-row = For example, { $name }: { $finding }
grade-pattern = Fails only where: { $situations }
grade-traced-differs = The game goes wrong in { $what }
grade-traced-stopped = The game stops too early
grade-traced-went-on = The game goes on after its end
grade-traced-answer = The game shows no difference, but the answer is wrong
grade-not-sought = Fails, and no cause was sought
grade-no-solution = No solution to judge
grade-nothing = Nothing was handed in under this name
grade-undecided = Not certain which work is theirs: { $names }
grade-about-fix = With one or a few small changes, each of these programs passes every case.
grade-about-traced = The program's own variables were compared with the right game, step by step.
grade-not-compiled = Does not compile
grade-not-judged = Not judged
grade-unfinished = Not graded: interrupted
grade-starter = An empty starter, or one for another problem
grade-flaky = Answers differently on the same input
grade-unexplained = No known mistake or pattern

grade-about-pattern = The program fails only games like this.
grade-about-crash = The program stops with an error.
grade-about-undefined-behaviour = The program goes outside an array, overflows or does something else that gives no reliable result.
grade-about-no-output = The program prints or returns no answer.
grade-about-same-output = The program gives the same answer whatever the input.
grade-about-input-not-read = The program opens a file, or uses a sample kept in its source, in place of standard input.
grade-about-input-misread = The program is right only with CRLF, or without the last line end.
grade-about-output-format = The answer is right, but is written with other characters, spaces or brackets.
grade-about-never-ends = The program does not finish even a short game.
grade-about-too-slow = The program is right wherever it finishes, but is too slow for large cases.
grade-about-too-much-memory = The program is right wherever it finishes, but needs too much memory for large cases.
grade-about-shared-state = The class fails a game that follows another in the same process, as on LeetCode.
grade-about-out-of-bounds = The code goes outside an array, where LeetCode's sanitizer stops it.
grade-about-odd-food = Accepted here, but LeetCode may fail it: the code is wrong for food on the tail or off the board.
grade-about-sibling-file = Accepted here, but it uses a file beside it, and a judge takes one file.
grade-about-missing-import = Accepted here, but it lacks an import that the judge does not add.
grade-about-other-shape = Accepted here, but the judge takes another shape of file.
grade-about-types-not-checked = Accepted here, but without `tsc` its types were not checked.
grade-about-mended = Accepted after a change that the judge does not make, such as to a package or a class's name.

## What has no row

grade-skipped = Skipped ({ $count })
grade-skipped-more = and { $count } more
grade-skip-interrupted = Not finished when you interrupted
grade-skip-unreadable = Cannot be opened, or has a password
grade-skip-archive = Not a zip that can be read. Unpack it, and grade again
grade-skip-too-large = Too large, or too deep in zips, to be unpacked
grade-skip-document = A document or a notebook. Save any code in it as a source file
grade-skip-link = A link, which is not followed
grade-skip-empty = An empty folder
grade-skip-not-source = Not a source file in a known language
grade-skip-other-problem = Not named as a solution of this problem
grade-skip-test = A test
grade-skip-helper = A header, or another part of a solution
grade-skip-generated = Hidden, or made by a tool

## The roster

grade-no-solution-at-all = there is no solution to grade
roster-workbook = { $file } is not a CSV file. In Excel, save it as CSV
roster-empty = { $file } lists nobody
roster-nobody = { $name } is not on the roster, and gets a row after it
roster-several = { $name } fits { $count } people on the roster, and gets a row after it
roster-shared = { $name } fits { $listed } on the roster, and so does another name. Each gets a row after it

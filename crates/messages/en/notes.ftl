### What the command says on standard error: progress, notes and warnings.

level-error = error
level-warning = warning
level-help = help
level-note = note

note-waiting = { $system ->
    [windows] waiting for the input: paste it, then press Ctrl-Z and Enter on an empty line
   *[unix] waiting for the input: paste it, then press Ctrl-D on an empty line
}

## Progress

bar-checking = Checking
bar-building = building
bar-shrinking = Shrinking: down to { $bytes } bytes (Ctrl-C reports that)
bar-confirming = Confirming at the full time limit
bar-diagnosing = Looking for the cause
bar-searching = Trying small changes (Ctrl-C reports what is known)
bar-drawing = drawing

## Judging

note-interrupted = interrupted, so there is no verdict
note-sanitize-unused = --sanitize does nothing for { $language }
note-saved = saved as { $file }
note-wrote = wrote { $file }
note-wrote-starter = wrote { $file }. Fill in its TODO, then judge it with `gridtick check { $problem } { $file }`
# Shown where the terminal's language is not English, and no language was asked for.
note-file-in-english = files are written in English unless you add `--locale { $tag }`

## The person's own cases. $cause and $limit are input errors, in English.

tests-unreadable = { $cause }, so this file is not run
tests-all-outside = every case is outside the judge's limits, so the samples give the verdict
tests-outside-passes = { $name } is outside the judge's limits ({ $limit }). Your program passes it
tests-outside-fails = { $name } is outside the judge's limits ({ $limit }). Your program gets { $verdict } on it, which does not change the verdict. `gridtick run` shows both answers
tests-several-inputs = { $name } has several inputs, so { $file } is not compared
tests-wrong-answer = { $file } is not the answer, so it is not used. { $difference }
tests-answer-too-long = It is far too long.
tests-other-files = { $more ->
    [0] not run, because an input's name ends in .in or .txt: { $files }
   *[other] not run, because an input's name ends in .in or .txt: { $files }, and { $more } more
}

## Showing a game. $unit is "second", "move" or "step".

note-ends-early = { $unit ->
    [move] the game ends at move { $last }, before --to { $to }
    [step] the game ends at step { $last }, before --to { $to }
   *[second] the game ends at second { $last }, before --to { $to }
}
note-part-of-board = showing { $shown } cells of a { $whole } board; --window and --centre choose others
note-events-only = { $unit ->
    [move] the game lasts { $last } moves, so only the { $count } in which something happens are drawn; --from and --to draw every move of a part
    [step] the game lasts { $last } steps, so only the { $count } in which something happens are drawn; --from and --to draw every step of a part
   *[second] the game lasts { $last } seconds, so only the { $count } in which something happens are drawn; --from and --to draw every second of a part
}

## Test data

note-other-inputs = { $count ->
    [one] { $folder } also holds 1 other .in file, left untouched
   *[other] { $folder } also holds { $count } other .in files, left untouched
}
note-wrote-package = wrote { $path }, with { $samples } sample and { $secret } secret cases
note-kattis-name = Kattis allows only a to z and 0 to 9 in the folder's name: rename `{ $name }` before you verify or install it

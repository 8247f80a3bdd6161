### What a command refuses, or cannot do.

cannot-open-problem = cannot open { $name } (to name the problem, write --problem { $name })
cannot-open = cannot open { $name }
is-a-folder = { $name } is a folder, not a file
cannot-write = cannot write { $file }
cannot-write-in = cannot write in { $folder }
cannot-create = cannot create { $file }
cannot-create-folder = cannot create the folder { $folder }
cannot-list = cannot list { $folder }
cannot-remove = cannot remove { $file }
cannot-rename = cannot rename { $file }
cannot-catch = cannot catch Ctrl-C
range-backwards = --from { $from } is after --to { $to }
bad-second = a second is a whole number from 0 to 10^18
source-notebook = { $name } is a notebook, and a judge takes only the code. Export it as a .py file, or copy its code into one, and give that file
source-markdown = { $name } is Markdown, and a judge takes only the code. Copy the lines between its ``` marks into a file such as my.py or my.cpp, and give that file
source-text = cannot tell the language of { $name }. Add --language and one of { $names }
source-unknown = cannot tell the language of { $name } from its extension. Give --language ({ $names }), or run it as a command: gridtick check { $problem } -- COMMAND
source-too-large = { $name } is over 4 MB, too large for a solution
bad-time = expected seconds from 0.001 to 86400, such as 1.5
bad-memory = expected a whole number of MB, such as 256
bad-choice = expected { $names }
bad-size = a size is columns by rows, such as 20x12, and no side is 0 or above 2000
bad-cell = a cell is two numbers, such as 3,4
bad-play-speed = a speed is 0.1 to 1000 moves per second
bad-picture-speed = a speed is a number of frames a second, from 0.1 to 50
instead-of-watch-flag = Leave out --watch, or use --html FILE
instead-of-play = The game needs one; --record FILE saves what was played
instead-of-watch = `gridtick trace` prints the same frames as text
tests-none = there is no NAME.in or other input in { $folder }
no-case = there is no case to run
no-format = the input of { $problem } is JSON, which no format describes
gen-needs-folder = { $count } cases need a folder: add `-o DIR`, or leave out `--count`
gen-special-file = { $file } is a link or a special file, so nothing is written: move it away
gen-other-content = { $file } holds something else, so nothing is written. Name another folder, or add --force to replace it
pages-foreign = { $folder } holds { $file }, which is not one of gridtick's pages, so none is written there. Name a new folder after --html
new-unknown = cannot tell the language of { $name }: end it in one of { $endings }
new-exists = { $name } already exists, and `new` never overwrites: choose another name
pack-zip-exists = { $file } already exists, and `pack` never overwrites: name a new zip file
pack-folder-exists = { $folder } already exists, and `pack` never overwrites: name a new or empty folder
pack-flat = --flat is only for --format hackerrank
play-other = { $id } cannot be played, but { $ids } can
play-refused = cannot play { $problem } on { $size }
play-printed = the game is printed above instead
render-shorter-list = give --at a shorter list
render-smaller = use a smaller --scale or --window, or fewer frames
render-other-title = change the --title, or write an .svg or .html file
render-smaller-window = use a smaller --window
render-list-of = give --at a list of at most { $most }
render-heavy =
    the file has { $size } MB, and more than { $most } MB is too heavy to post
    { $advice }
render-part = a part with --from { $from } --to { $fits_until }{ $flag }, or one { unit-name } with --at { $to }
render-events = draw only the { unit-name }s in which something happens with --events, { $part }
render-draw = draw { $part }
render-columns = --columns is for a sheet: write a .png file
render-bombs-only = --bombs-only is for Bomberman, and this is a game of { $problem }
render-unknown = cannot tell what kind of picture { $file } is: end its name in .gif, .svg, .png or .html
file-is-folder = it is a folder
file-link-loop = its links form a loop
file-in-use = another program has it open. Close it there, and try again
file-read-only = it is read-only
scores-no-home = there is no home folder
scores-locked = another program holds { $file }
scores-damaged = { $file } is damaged (move it away to start a new one)
scores-newer = { $file } is from a newer gridtick (version { $version }; this one reads { $ours })
scores-no-version = { $file }: there is no version { $version }
terminal-none = standard output is not a terminal. { $instead }
terminal-dumb = this terminal cannot show a full screen (TERM is dumb). { $instead }
terminal-signals = cannot watch for signals
terminal-size = cannot measure the terminal
terminal-no-keys = there is no terminal to read keys from
terminal-keyboard = cannot read the keyboard
valid = valid
range-past-end = there is no { unit-name } { $second }: the game ends at { unit-name } { $last }
file-other-kind = it exists and is not { $kind ->
    [gif] a GIF
    [png] a PNG
    [svg] an SVG that gridtick wrote
    [page] a page that gridtick wrote
    [marks] a table of marks with just gridtick's columns
   *[game] a recorded game
}, so it is not overwritten. Name another file
# The system's own words are English, except on Windows.
system-error = { $kind ->
    [NotFound] { $words }
    [PermissionDenied] { $words }
    [NotADirectory] { $words }
    [IsADirectory] { $words }
    [AlreadyExists] { $words }
    [StorageFull] { $words }
   *[other] { $words }
}
source-other-language = gridtick does not build { $language }, but it judges any command: gridtick check { $problem } -- { $command }
source-none = { $folder } is a folder without a source file
source-several = { $folder } holds several programs. Name one of them: { $files }
source-near = cannot read { $file }. Did you mean { $near }?
solution-missing = name your solution too: gridtick check { $problem } FILE
problem-found = checking it as { $problem }, which its { $place ->
    [path] path
   *[source] source
} names
problem-ask = Which problem does { $file } solve?
problem-prompt = Its id or number:
problem-unknown = cannot tell which problem { $file } solves. Name it: gridtick check PROBLEM FILE
problem-candidates = It may be: { $ids }
run-outside-limits = This input is outside the judge's limits ({ $limit }), so a right solution may fail on it.
unit-name = { $unit ->
    [move] move
    [step] step
   *[second] second
}

### The playground in `web/`.

web-title = See why your solution fails
web-solve = Solve
web-see = See an input
web-play = Play
web-play-snake = Play snake
web-theme = Switch between light and dark
web-problem = Problem
web-input = Input
web-output = Output
web-result = Result
web-cancel = Cancel
web-replace = Replace
web-close = Close
web-failed = This did not work: { $reason }

## The first screen

web-headline = The judge says “wrong”.
web-headline-answer = See why.
web-lead = Paste your Python solution of one of fourteen grid simulations. Get the smallest input that fails, the step in which it goes wrong, and the line to change.
web-try-example = Check a wrong example
web-paste-yours = Paste my solution
web-private = No account and nothing to install. Your code never leaves this browser.
web-choose-problem = Choose a problem
web-more = More to do
web-see-summary = Paste any input, and get its answer and a replay of every second.
web-play-summary = Learn the rules by playing, then open your game as an input.
web-footer = For C, C++, Java and six more languages, use the `gridtick check` command. gridtick is not affiliated with LeetCode, Baekjoon or HackerRank.

## Files and links

web-open-file = Open file
web-download = Download the code
web-copy-link = Copy link
web-copy-yourself = The browser does not allow copying here. Copy this text yourself:
web-code-link-copied = Link copied. Anyone who has it can read this code.
web-input-link-copied = Link copied. It opens this input.
web-link-too-large = This input is over 1 MB, which is too large for a link.
web-damaged-link = This link is damaged or too large, so it cannot be read. It may have been cut off when it was copied.
web-file-too-large = { $name } is over 1 MB, which is too large to open here.
web-file-not-text = { $name } cannot be read as text.
web-file-notebook = { $name } is a notebook. Export it as a .py file, or paste its code.

## The code

web-statement = Statement
web-code = Code
web-your-code = Python code. Tab indents. To leave, press Escape and then Tab.
web-keys = Ctrl+Enter checks · Esc, then Tab leaves the editor
web-starter = Go back to the starter
web-ask-starter = Replace your code with the starter?
web-ask-file = Replace your code with { $name }?
web-ask-keep = You already have code for { $problem }. Replace it with this code?
web-example-notice = This is an example. Changes to it are not saved as your code.
web-link-notice = This code came from a link. It runs only when you press Run or Check, and it is not saved as your code.
web-keep = Keep as my code
web-replaced = Your earlier code was replaced.
web-undo = Undo
web-back-to-own = Open my code
web-conflict = Another tab has saved other code for this problem, so this code is not being saved. Which do you want to keep?
web-unreadable = This browser holds code for this problem that this version of the site cannot read. It is kept, so this code is not being saved.
web-no-storage = This browser is not saving your code. Download it before you leave.
web-save-this = Save this code instead
web-load-other = Use the other tab's code
web-other-language = This looks like { $language }, and only Python runs in the browser. The gridtick command checks it on your computer: `gridtick check { $problem } { $file }`

## Running it

web-run = Run
web-check = Check
web-stop = Stop
web-run-input = Input for Run
web-no-result = No result yet
web-check-hint = Check tries your code on many cases. If one fails, it finds the smallest such input and looks for the cause.
web-run-hint = Run tries it on one input, and shows all that it prints.
web-python-only = Only Python runs here. For another language, use the `gridtick check` command.
web-working = Working on it
web-downloading = Downloading Python: { $done } of { $total } MB
web-starting = Starting Python
web-running-cases = Running the cases: { $done } of { $total }
web-shrinking = Looking for a smaller input that fails: { $bytes } bytes so far
web-confirming = Confirming at the full time limit
web-diagnosing = Looking for the cause
web-searching = Trying small changes to your code
web-stopped = Stopped before there was a verdict.
web-python-failed = Python could not be run, so your code was not judged. ({ $reason })
web-go-to-line = Go to line { $line }
web-run-on-this = Run on this input
web-see-this = See this input
web-save-json = Save as JSON
web-times = Times and memory here are your browser's, and not a judge's. Python is slower here than on a judge.

## An input

web-paste-input = Paste an input here, or drop a file.
web-any-problem = Any problem
web-see-hint = Paste an input as you copied it from the judge or from a post. The problem is recognised from the text. Or start from a sample:
web-input-error = This input cannot be read at line { $line }, column { $column }
web-answer = Answer
web-replay-cut = { $unit ->
    [move] The game is too long to show whole, so the replay ends at move { $time }.
    [step] The game is too long to show whole, so the replay ends at step { $time }.
   *[second] The game is too long to show whole, so the replay ends at second { $time }.
}
web-save-game = Save as { $format }
web-save-frame = Save this frame as { $format }
web-drawing = Drawing the picture…
web-drawn = The picture is saved.

## The game

web-rules = Rules
web-board = Board
web-board-size = { $count } × { $count }
web-speed = Speed
web-moves-a-second = { $count } moves a second
web-score = Score
web-best = Best
web-pause = Pause
web-restart = Restart
web-play-keys = Arrow keys or W A S D steer. Space pauses, and R restarts.
web-play-start = Swipe or press an arrow key
web-won = You win!
web-lost = Game over
web-play-again = Play again
web-open-game = Open as an input
web-download-failed = A file that is needed could not be downloaded. Check your connection, and try again.
web-retry = Try again
web-stale = The code has changed since this result. Check it again.
web-paste-here = Paste your Python code here.
web-which-problem = Which problem does it solve?
web-other-problem = This looks like a solution of { $problem }.
web-check-as = Check it as { $problem }
web-unknown-problem = There is no problem `{ $id }` here.
web-choose-advice = If it is taken for another problem's input, choose yours in the menu.

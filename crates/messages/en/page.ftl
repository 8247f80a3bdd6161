### Web pages. $unit is "second", "move" or "step".

language-name = English
page-switch-theme = Switch between light and dark (T)

## The player. A letter or word in brackets is the key that does the same.

player-player = Replay
player-board = The board
player-time = { $unit ->
    [move] Move
    [step] Step
   *[second] Second
}
player-start = Start (Home)
player-back = Step back (←)
player-play = Play (Space)
player-pause = Pause (Space)
player-forward = Step forward (→)
player-end = End (End)
player-key-frame = Go to the moment that matters (M)
player-speed = Speed (+ and −)
player-zoom-in = Zoom in (Z)
player-zoom-out = Zoom out (X)
player-keys = ← → step, or ten with Shift · Space plays · Z X zoom · W A S D or a drag moves the view
player-missing = { $unit ->
    [move] The move in the address is not in this replay, so another is shown.
    [step] The step in the address is not in this replay, so another is shown.
   *[second] The second in the address is not in this replay, so another is shown.
}
player-stays = { $unit ->
    [move] as it was after move { $time }
    [step] as it was after step { $time }
   *[second] as it was after second { $time }
}
player-needs-script = The replay needs JavaScript.

## The report

page-title = { $file }: { $verdict } ({ $problem })
page-command = Your command
page-right-game = The right game
page-stops-here = Your game stops here.
page-suspect-lines = { $count ->
    [one] Look at line { $first }
   *[other] Look at these lines, starting with { $first }
}
page-next = What to do next
page-whole-source = The whole program
page-whole-answers = Both answers in full
page-output-goes-on = [the output goes on]
page-copy = Copy
page-copied = Copied

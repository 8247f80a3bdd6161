### What `describe` prints around a problem's `statement`. That has paragraphs, `## ` headings, `- ` lists
### and `code`, and each of its arguments is one of the judge's limits, worded as `range`.

range = { $least } to { $most }
resources = A solution gets { $seconds } s and { $memory } MB for each input.
resources-judges = { resources } These are the judge's limits.
resources-ours = { resources } These two limits are gridtick's, since the judge's are not known.
credit = This is { $source }. The wording and the pictures are gridtick's own.

describe-hint = `gridtick describe PROBLEM` prints a statement. A bare number works too.
describe-input = Input:
describe-output = Output:
describe-source = Source
describe-storyboard = { $unit ->
    [move] The board at the start, and after each move in which something happens:
    [step] The board at the start, and after each step in which something happens:
   *[second] The board at the start, and after each second in which something happens:
}
describe-event = { $time }: { $caption }.

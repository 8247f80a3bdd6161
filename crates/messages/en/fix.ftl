### The proven line. No sentence gives the edit away.

fix-changes = { $steps ->
    [1] one small change
   *[other] { $steps } small changes
}
fix-at-line = Line { $line }: { $what }
fix-complete = With { $changes }, your program passes { $total ->
    [1] the case
   *[other] all { $total } cases
}.
fix-complete-on-few = { fix-complete } This rests on { $total ->
    [1] that case
   *[other] those { $total } cases
} alone: the problem cannot make more.
fix-partial = With { $changes }, your program gets further: { $mended } of the { $failed } failing cases pass, and no other fails. Something else is wrong too.
fix-show = Show the change

## What kind of thing is wrong

fix-comparison = A comparison is wrong.
fix-condition = A condition is put together wrongly.
fix-missing-bound = A condition lacks a test for a bound.
fix-constant = A constant is wrong.
fix-arithmetic = A calculation is wrong.
fix-off-by-one = A number is off by one.
fix-name = The wrong variable or item is used.
fix-name-in-many-places = The same wrong variable is used in several places.
fix-order = Two things are in each other's place.
fix-call = A call does something other than what is needed here.
fix-flow = The program goes on in the wrong way here.
fix-extra-statement = This statement should not run.
fix-misplaced-statement = This statement is in the wrong place.
fix-missing-statement = A statement is missing next to this one.
fix-too-small = A size or a bound is too small.
fix-unprinted = The result of this call is never printed.
fix-text = This text is not printed as the answer has it.
fix-misspelt = A name or a letter is spelt differently from what it stands for.
fix-prints = The judge reads these prints as part of your answer.
fix-shared-rows = Every row is the same list, so a change to one cell shows in all rows.
fix-shared-copy = This is no full copy, so a change to one of the two shows in the other.
fix-strings-compared = This asks whether two strings are the same object, not whether they have the same text.
fix-objects-compared = This asks whether two objects are the same one, not whether they hold the same values.
fix-negative-remainder = The remainder of a negative number is negative in this language.
fix-overflow = A number grows too large for its type.
fix-text-for-number = This is still text where a number is needed.
fix-unsynced-input = After this, C++'s streams and C's functions no longer share their input and output.
fix-unordered-ends = The two ends are kept as they come, but are later taken to be in order.
fix-fall-through = This case runs on into the next one.
fix-shadowed = This sets a local variable, which hides the outer one of the same name.
fix-list-for-tuple = A list never equals a tuple, even with the same items.

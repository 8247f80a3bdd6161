### A title for each symptom and warning, by its id. A mistake's is in its problem's folder. A title also
### stands in a teacher's table, so it says neither "you" nor "my".

heading-extra-output = Other text is printed around the answer
heading-crash = It stops with an error
heading-undefined-behaviour = Undefined behaviour
heading-no-output = No answer is given
heading-out-of-bounds = It goes outside an array
heading-shared-state = One game leaves state for the next
heading-same-output = The answer is always the same
heading-input-not-read = Standard input is not read
heading-input-misread = Line ends are misread
heading-output-format = The output has the wrong format
heading-never-ends = It never ends
heading-too-slow = Too slow for large inputs
heading-too-much-memory = Too much memory for large inputs
heading-odd-food = LeetCode may fail it on odd food
heading-types-not-checked = The types were not checked
heading-sibling-file = It has several files
heading-missing-import = An import is missing
heading-other-shape = The judge takes another shape of file
heading-mended = It needs mending before it is handed in
heading-starter = This is not a solution of the problem yet
heading-advice = It cannot start as it is

### What is true of a game. The report lists one or two that all the failing cases share.

## Boards

situation-not-square = The board is not square.
situation-wide = The board has more columns than rows.
situation-tall = The board has more rows than columns.
situation-thin = The board has only one row or only one column.
situation-one-row = The board has only one row.
situation-one-column = The board has only one column.
situation-side-over-64 = The board has more than 64 rows or columns.
situation-over-million-cells = The board has more than a million cells.

## One small change to the failing input, after which the program passes

change-line-removed = Without line { $line } (`{ $text }`), your program is right.
change-number = With { $name } = { $new } in place of { $old }, your program is right.
change-line = With `{ $new }` in place of `{ $old }` in line { $line }, your program is right.
change-item = With `{ $new }` in place of `{ $old }` in line { $line }, place { $place }, your program is right.

### What is true of a game. The report lists one or two that all the failing cases share.

## Boards

situation-not-square = 보드가 정사각형이 아닙니다.
situation-wide = 보드의 열이 행보다 많습니다.
situation-tall = 보드의 행이 열보다 많습니다.
situation-thin = 보드의 행이나 열이 하나뿐입니다.
situation-one-row = 보드의 행이 하나뿐입니다.
situation-one-column = 보드의 열이 하나뿐입니다.
situation-side-over-64 = 보드의 행이나 열이 64개보다 많습니다.
situation-over-million-cells = 보드의 칸이 100만 개보다 많습니다.

## One small change to the failing input, after which the program passes

change-line-removed = 입력에서 `{ $text }` 줄({ $line }번 줄)만 빼면 정답이 나옵니다.
change-number = { $name } 값이 { $old } 대신 { $new }일 때는 정답이 나옵니다.
change-line = 입력의 { $line }번 줄이 `{ $old }` 대신 `{ $new }`일 때는 정답이 나옵니다.
change-item = 입력의 { $line }번 줄 { NTH($place) } 값이 `{ $old }` 대신 `{ $new }`일 때는 정답이 나옵니다.

### What is true of a game. The report lists one or two that all the failing cases share.

## Snakes

situation-ends-on-body = 뱀이 자기 몸에 부딪힙니다.
situation-ends-on-wall = 뱀이 벽에 부딪힙니다.
situation-ends-after-last-turn = 마지막 방향 전환 뒤에 게임이 끝납니다.
situation-ends-before-last-turn = 방향 전환을 다 하기 전에 게임이 끝납니다.
situation-survives = 뱀이 끝까지 살아남습니다.
situation-eats = 뱀이 한 번 이상 먹습니다.
situation-eats-nothing = 뱀이 아무것도 먹지 않습니다.
situation-turns = 뱀이 방향을 바꿉니다.
situation-never-turns = 뱀이 한 번도 방향을 바꾸지 않습니다.
situation-turns-to-left = 뱀이 좌회전합니다.
situation-turns-to-right = 뱀이 우회전합니다.
situation-moves-up = 뱀이 위쪽으로 이동합니다.
situation-moves-right = 뱀이 오른쪽으로 이동합니다.
situation-moves-down = 뱀이 아래쪽으로 이동합니다.
situation-moves-left = 뱀이 왼쪽으로 이동합니다.
situation-ends-on-wall-heading-up = 뱀이 위쪽 벽에 부딪힙니다.
situation-ends-on-wall-heading-right = 뱀이 오른쪽 벽에 부딪힙니다.
situation-ends-on-wall-heading-down = 뱀이 아래쪽 벽에 부딪힙니다.
situation-ends-on-wall-heading-left = 뱀이 왼쪽 벽에 부딪힙니다.
situation-ends-on-body-heading-up = 뱀이 위쪽으로 가다가 자기 몸에 부딪힙니다.
situation-ends-on-body-heading-right = 뱀이 오른쪽으로 가다가 자기 몸에 부딪힙니다.
situation-ends-on-body-heading-down = 뱀이 아래쪽으로 가다가 자기 몸에 부딪힙니다.
situation-ends-on-body-heading-left = 뱀이 왼쪽으로 가다가 자기 몸에 부딪힙니다.
situation-ends-on-tail = 뱀이 자기 몸의 마지막 칸에 부딪힙니다.
situation-ends-on-start = 뱀이 시작 칸에서 자기 몸에 부딪힙니다.
situation-ends-head-on = 뱀이 같은 직선 위에 있는 이전 선분의 끝에 부딪힙니다.
situation-ends-at-turn = 방향 전환이 있는 초에 게임이 끝납니다.
situation-ends-after-meal = 뱀이 먹은 바로 다음 이동에서 죽습니다.
situation-turns-while-heading-left-up = 뱀이 위쪽으로 가다가 좌회전합니다.
situation-turns-while-heading-left-right = 뱀이 오른쪽으로 가다가 좌회전합니다.
situation-turns-while-heading-left-down = 뱀이 아래쪽으로 가다가 좌회전합니다.
situation-turns-while-heading-left-left = 뱀이 왼쪽으로 가다가 좌회전합니다.
situation-turns-while-heading-right-up = 뱀이 위쪽으로 가다가 우회전합니다.
situation-turns-while-heading-right-right = 뱀이 오른쪽으로 가다가 우회전합니다.
situation-turns-while-heading-right-down = 뱀이 아래쪽으로 가다가 우회전합니다.
situation-turns-while-heading-right-left = 뱀이 왼쪽으로 가다가 우회전합니다.
situation-turns-in-first-second = 뱀이 첫 이동 직후에 방향을 바꿉니다.
situation-turns-after-second-nine = 뱀이 10초 또는 그 뒤에 방향을 바꿉니다.
situation-turns-while-eating = 뱀이 먹은 그 초에 방향도 바꿉니다.
situation-reverses = 뱀이 정반대 방향으로 움직입니다.
situation-follows-tail = 꼬리가 떠나는 칸으로 머리가 들어갑니다.
situation-returns-to-cell = 지나간 뒤 다시 비워진 칸으로 머리가 돌아옵니다.
situation-returns-to-start = 다시 비워진 시작 칸으로 머리가 돌아옵니다.
situation-returns-to-meal = 전에 먹었던 칸으로 머리가 돌아옵니다.
situation-food-runs-out = 먹이를 다 먹은 뒤에도 뱀이 움직입니다.
situation-passes-later-food = 아직 나타나지 않은 먹이의 칸으로 머리가 들어갑니다.
situation-eats-twice = 뱀이 두 번 이상 먹습니다.
situation-eats-over-ten = 뱀이 10번 넘게 먹습니다.
situation-eats-after-last-turn = 뱀이 마지막 방향 전환 뒤에 먹습니다.
situation-apple-at-far-wall = 마지막 행이나 마지막 열에 사과가 있습니다.
situation-lasts-over-ten = 뱀이 10번 넘게 이동합니다.
situation-lasts-over-hundred = 뱀이 100번 넘게 이동합니다.
situation-lasts-over-thousand = 뱀이 1000번 넘게 이동합니다.
situation-lasts-over-cell-count = 뱀이 보드의 칸 수보다 많이 이동합니다.
situation-answer-over32-bits = 답이 부호 있는 32비트 정수의 범위를 넘습니다.
situation-goes-past127 = 머리가 번호가 127보다 큰 행이나 열에 도달합니다.

## Bomberman

situation-second-one = n이 1입니다.
situation-even-second = n이 짝수입니다.
situation-blast-second = n이 3 이상의 홀수입니다.
situation-second-three = n이 3, 7, 11 등입니다.
situation-second-five = n이 5, 9, 13 등입니다.
situation-over-five-seconds = n이 5보다 큽니다.
situation-over-thousand-seconds = n이 1000보다 큽니다.
situation-empty-grid = 입력에 폭탄이 없습니다.
situation-full-grid = 입력의 모든 칸에 폭탄이 있습니다.
situation-has-bombs = 입력에 폭탄이 있습니다.
situation-bomb-on-edge = 입력의 가장자리에 폭탄이 있습니다.
situation-bomb-on-edge-facing-up = 입력의 첫 행에 폭탄이 있습니다.
situation-bomb-on-edge-facing-right = 입력의 마지막 열에 폭탄이 있습니다.
situation-bomb-on-edge-facing-down = 입력의 마지막 행에 폭탄이 있습니다.
situation-bomb-on-edge-facing-left = 입력의 첫 열에 폭탄이 있습니다.
situation-neighbouring-bombs = 입력에 서로 인접한 폭탄이 있습니다.
situation-blast-clears-all = 3초의 폭발로 격자 전체가 비워집니다.

## Boards

situation-not-square = 보드가 정사각형이 아닙니다.
situation-wide = 보드의 열이 행보다 많습니다.
situation-tall = 보드의 행이 열보다 많습니다.
situation-thin = 보드의 행이나 열이 하나뿐입니다.
situation-one-row = 보드의 행이 하나뿐입니다.
situation-one-column = 보드의 열이 하나뿐입니다.
situation-side-over64 = 보드의 행이나 열이 64개보다 많습니다.
situation-over-million-cells = 보드의 칸이 100만 개보다 많습니다.

## One small change to the failing input, after which the program passes

change-turn-at-second = { $second }초의 방향 전환이 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-turn-by-number = { $number }번째 방향 전환이 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-turn-second = { $old }초의 방향 전환을 { $new }초로 옮기면 내 코드도 정답을 냅니다.
change-wait = { $number }번째 방향 전환의 시간을 { $old }초에서 { $new }초로 바꾸면 내 코드도 정답을 냅니다.
change-last-turn-removed = 마지막 방향 전환을 빼면 내 코드도 정답을 냅니다.
change-move = { $number }번째 이동이 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-last-move-removed = 마지막 이동을 빼면 내 코드도 정답을 냅니다.
change-apple-removed = { $cell } 칸의 사과를 빼면 내 코드도 정답을 냅니다.
change-apple-moved = { $old } 칸의 사과를 { $new } 칸으로 옮기면 내 코드도 정답을 냅니다.
change-food-removed = { $cell } 칸의 먹이를 빼면 내 코드도 정답을 냅니다.
change-food-moved = { $old } 칸의 먹이를 { $new } 칸으로 옮기면 내 코드도 정답을 냅니다.
change-width = 너비가 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-height = 높이가 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-number = { $letter } 값이 { $old } 대신 { $new }일 때는 내 코드도 정답을 냅니다.
change-bomb-added = { $row }행 { $column }열에 폭탄을 하나 더 놓으면 내 코드도 정답을 냅니다.
change-bomb-removed = { $row }행 { $column }열의 폭탄을 빼면 내 코드도 정답을 냅니다.
change-row-added = 맨 아래에 빈 행을 하나 더하면 내 코드도 정답을 냅니다.
change-column-added = 맨 오른쪽에 빈 열을 하나 더하면 내 코드도 정답을 냅니다.
change-last-row-removed = 마지막 행을 빼면 내 코드도 정답을 냅니다.
change-last-column-removed = 마지막 열을 빼면 내 코드도 정답을 냅니다.

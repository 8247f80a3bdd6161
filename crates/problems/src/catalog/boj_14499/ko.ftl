known-as = 주사위 굴리기
title = 지도 위를 구르는 주사위
source = 백준 온라인 저지 14499번
statement =
    `N`행 `M`열의 지도가 있고 칸마다 수가 적혀 있습니다. 칸은 `(행,열)`로 적고 0부터 세므로 북서쪽 구석이 `(0,0)`입니다.
    여섯 면이 모두 0인 주사위가 `(x,y)`에 놓여 있습니다.

    명령마다 주사위를 옆 칸으로 한 번 굴립니다. 굴리는 쪽을 향하던 면이 바닥 면이 됩니다. 그런 다음 아래와 같이 합니다.

    - 그 칸이 0이면 바닥 면의 수를 칸에 복사합니다. 주사위의 수는 그대로입니다.
    - 0이 아니면 칸의 수를 바닥 면에 옮겨 적고, 칸은 0이 됩니다.

    굴릴 때마다 윗면의 수를 출력하세요. 지도 밖으로 나가는 명령은 무시하고, 아무것도 출력하지 않습니다.

    ## 입력

    - 첫 줄에 `N`, `M`, 주사위의 행 `x`, 열 `y`, 명령의 수 `K`가 주어집니다.
    - 다음 `N`줄에 0부터 9까지의 수가 `M`개씩 주어집니다.
    - 마지막 줄에 명령 `K`개가 주어집니다. 1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다.

    ## 출력

    굴릴 때마다 윗면의 수를 한 줄에 하나씩 출력합니다.

    ## 제한

    - `N`과 `M`은 각각 { $n }이고, `K`는 { $k }입니다.
    - 주사위가 처음 놓인 칸의 수는 0입니다.

starter-todo = TODO: 굴릴 때마다 윗면의 수를 출력하세요.
part-n = N, M, x, y, K
part-board = 지도
part-commands = 명령

time-label = { NTH($time) } 명령
time-heading = { time-label }
legend-die = 주사위와 그 윗면
layer-map = 지도
layer-die = 주사위의 위치
totals = 위 { $top }, 바닥 { $bottom }, 북 { $north }, 동 { $east }, 남 { $south }, 서 { $west }

compass = { $heading ->
    [0] 북쪽
    [1] 동쪽
    [2] 남쪽
   *[3] 서쪽
}
fact-ignored = { compass } 칸은 지도 밖이라 움직이지 않고 출력도 없음
fact-rolled = { compass } 방향으로 굴러 ({ $row },{ $col }) 칸에 도착
fact-copied = 바닥 면의 { $number } 값을 칸에 복사
fact-took = 칸의 { $number } 값을 바닥 면으로 옮김
fact-printed = { $number } 출력

situation-ignored = 지도 밖으로 나가는 명령이 있습니다.
situation-took = 주사위가 지도의 수를 가져갑니다.
situation-rolls-sideways = 주사위가 동쪽이나 서쪽으로 구릅니다.
situation-rolls-lengthways = 주사위가 북쪽이나 남쪽으로 구릅니다.
situation-copies-a-number = 주사위에서 0이 아닌 수가 칸에 복사됩니다.
situation-shows-a-number = 0이 아닌 수가 윗면에 옵니다.
situation-x-is-not-y = 주사위가 처음 놓인 행과 열의 번호가 다릅니다.

heading-x-y-swapped = x와 y가 바뀜
mistake-x-y-swapped = 입력에서 x는 행, y는 열입니다. 그런데 이 코드는 둘을 바꾸어 읽는 것 같습니다. 주사위의 처음 위치를 읽는 부분을 확인하세요.
heading-cell-not-cleared = 복사한 칸을 0으로 만들지 않음
mistake-cell-not-cleared = 주사위에 수를 넘긴 칸은 0이 됩니다. 그런데 이 코드는 그 수를 칸에 남겨 두는 것 같습니다. 바닥 면을 바꾼 다음에 하는 일을 확인하세요.
heading-prints-when-ignored = 무시할 명령에서도 출력함
mistake-prints-when-ignored = 지도 밖으로 나가는 명령에서는 아무것도 출력하지 않습니다. 그런데 이 코드는 그때도 윗면을 출력하는 것 같습니다. 출력하는 위치를 확인하세요.
heading-face-given-away = 바닥면의 수를 지움
mistake-face-given-away = 0인 칸에는 수를 복사만 하고 바닥 면은 그대로 둡니다. 그런데 이 코드는 바닥 면을 0으로 바꾸는 것 같습니다. 0인 칸에서 하는 일을 확인하세요.

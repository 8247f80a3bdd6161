known-as = 마법사 상어와 파이어볼
title = 만나면 넷으로 나뉘는 파이어볼
source = 백준 온라인 저지 20056번
statement =
    `N`행 `N`열의 격자가 있고 행과 열은 1부터 셉니다. 양 끝이 이어져 있어서 `N`행 다음은 1행, `N`열 다음은 1열입니다.
    파이어볼마다 위치, 질량, 속력, 방향이 있습니다. 방향 0은 위쪽이고 1부터 7까지는 시계 방향으로 45도씩 돌아가므로, 2는
    오른쪽이고 7은 왼쪽 위입니다.

    명령마다 모든 파이어볼이 속력만큼의 칸을 움직입니다. 움직이는 도중에는 서로 만나지 않습니다. 그 뒤 파이어볼이 둘 이상인
    칸에서는 그것들이 새 파이어볼 네 개로 바뀌고, 다음 명령까지 그 칸에 머뭅니다.

    - 질량은 질량의 합을 5로 나눈 몫입니다. 이 값이 0이면 모두 사라집니다.
    - 속력은 속력의 합을 만난 개수로 나눈 몫입니다.
    - 만난 파이어볼의 방향이 모두 짝수이거나 모두 홀수이면 방향은 0, 2, 4, 6이고, 그렇지 않으면 1, 3, 5, 7입니다.

    명령을 `K`번 내린 뒤 남은 질량의 합을 구하세요.

    ## 입력

    - 첫 줄에 `N`, 파이어볼의 수 `M`, `K`가 주어집니다.
    - 다음 `M`줄에 파이어볼의 행, 열, 질량, 속력, 방향이 주어집니다.

    ## 출력

    질량의 합을 한 줄에 출력합니다.

    ## 제한

    - `N`은 { $n }, `M`은 0 이상 `N * N` 이하, `K`는 { $k }입니다.
    - 질량과 속력은 각각 { $mass }입니다.
    - 처음에 같은 칸에 있는 파이어볼은 없습니다.

starter-todo = TODO: 명령을 k번 내린 뒤 남은 질량의 합을 출력하세요.
part-n = N, M, K
part-r = 파이어볼

time-label = { NTH($time) } 명령
time-heading = { time-label }
legend-one = 파이어볼 하나, 수는 질량
legend-even = 넷, 짝수 방향
legend-odd = 넷, 홀수 방향
layer-fireballs = 파이어볼의 위치
totals = 질량 합 { $total }

fact-flew = 파이어볼 { $count }개가 이동
fact-split = { $cells }곳에서 만나 넷으로 나뉨
fact-burnt-out = { $cells }곳에서는 질량 합이 5 미만이라 사라짐

situation-wraps = 파이어볼이 가장자리를 넘어갑니다.
situation-goes-right-round = 속력이 N 이상인 파이어볼이 있습니다.
situation-split = 파이어볼이 만나 넷으로 나뉩니다.
situation-alike = 방향이 모두 짝수이거나 모두 홀수인 파이어볼이 만납니다.
situation-mixed = 짝수 방향과 홀수 방향의 파이어볼이 만납니다.
situation-three-meet = 한 칸에서 파이어볼이 셋 이상 만납니다.
situation-mixed-with-even-sum = 짝수 방향과 홀수 방향이 만나는데 방향의 합은 짝수입니다.
situation-burnt-out = 만난 파이어볼의 질량 합이 5 미만이라 사라집니다.
situation-no-fireball = 파이어볼이 하나도 없습니다.

heading-heading-sets-swapped = 짝수 방향과 홀수 방향이 바뀜
mistake-heading-sets-swapped = 방향이 모두 짝수이거나 모두 홀수이면 새 방향은 0, 2, 4, 6입니다. 그런데 이 코드는 두 경우를 반대로 처리하는 것 같습니다. 어느 조건에 어느 방향을 주는지 확인하세요.
heading-parity-of-sum = 방향의 합으로 홀짝을 판단함
mistake-parity-of-sum = 새 방향은 만난 방향이 모두 짝수이거나 모두 홀수인지에 달려 있습니다. 그런데 이 코드는 방향의 합으로 판단하는 것 같은데, 1, 3, 2도 합은 짝수입니다. 홀수인 방향의 개수를 세세요.
heading-massless-remain = 질량이 0인 파이어볼이 남음
mistake-massless-remain = 새 질량이 0인 파이어볼은 사라집니다. 그런데 이 코드는 그것을 남겨 두어 다른 파이어볼과 또 만나게 하는 것 같습니다. 질량 합이 5 미만일 때의 처리를 확인하세요.
heading-speed-by-four = 속력을 4로 나눔
mistake-speed-by-four = 새 속력은 속력의 합을 만난 개수로 나눈 몫입니다. 그런데 이 코드는 4로 나누는 것 같습니다. 그 나눗셈을 확인하세요.

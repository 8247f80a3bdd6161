known-as = 인구 이동
title = 인구가 고르게 퍼지는 땅
source = 백준 온라인 저지 16234번
statement =
    `N`행 `N`열의 땅이 있고 칸마다 인구가 정해져 있습니다. 변을 맞댄 네 칸을 이웃한 칸이라고 합니다.

    매일 아침, 이웃한 두 칸의 인구 차이가 `L` 이상 `R` 이하이면 두 칸이 연결됩니다. 직접 또는 다른 칸을 거쳐 연결된
    칸들이 연합 하나를 이룹니다. 연합에 속한 칸의 인구는 모두 연합의 인구 합을 칸 수로 나눈 몫이 됩니다. 연결은 인구가
    바뀌기 전에 한꺼번에 정해지고, 그날 하루만 유지됩니다.

    연결이 하나도 없는 아침이 올 때까지 며칠이 지나는지 구하세요.

    ## 입력

    - 첫 줄에 `N`, `L`, `R`이 주어집니다.
    - 다음 `N`줄에 인구가 `N`개씩 주어집니다.

    ## 출력

    날짜 수를 한 줄에 출력합니다.

    ## 제한

    - `N`은 { $n }입니다.
    - `L`은 { $l }이고, `R`은 `L` 이상 100 이하입니다.
    - 인구는 { $people }입니다.
    - 답은 2,000 이하입니다.

starter-todo = TODO: 인구가 이동하는 날짜 수를 출력하세요.
part-n = N, L, R
part-people = 인구

time-label = { $time }일째
time-heading = { time-label }
legend-group = 이날의 연합
legend-other-group = 다른 연합
layer-people = 인구
totals = L { $l }, R { $r }

fact-moved = 연합 { $groups }개, 모두 { $cells }칸의 인구를 평균으로 맞춤
fact-no-link = 이제 연결되는 칸이 없음

situation-moved = 연결되는 칸이 있습니다.
situation-still = 연결되는 칸이 처음부터 없습니다.
situation-second-day = 둘째 날에도 연결되는 칸이 있습니다.
situation-two-groups = 하루에 연합이 둘 이상 생깁니다.
situation-large-group = 세 칸 이상인 연합이 있습니다.
situation-rounded-down = 연합의 인구 합이 칸 수로 나누어떨어지지 않습니다.
situation-average-0 = 평균이 0인 연합이 있습니다.
situation-link-at-l = 이웃한 두 칸의 차이가 정확히 L입니다.
situation-link-at-r = 이웃한 두 칸의 차이가 정확히 R입니다.
situation-links-after-averaging = 평균으로 바뀐 인구로 따지면 같은 날 연합 밖의 칸과 연결됩니다.

heading-l-excluded = 차이가 딱 L인 경우를 빠뜨림
mistake-l-excluded = 차이가 정확히 L이어도 연결됩니다. 그런데 이 코드는 L보다 커야 연결하는 것 같습니다. 비교에 등호가 들어 있는지 확인하세요.
heading-r-excluded = 차이가 딱 R인 경우를 빠뜨림
mistake-r-excluded = 차이가 정확히 R이어도 연결됩니다. 그런데 이 코드는 R보다 작아야 연결하는 것 같습니다. 비교에 등호가 들어 있는지 확인하세요.
heading-averaged-cell-rejoins = 한 칸이 하루에 두 연합에 들어감
mistake-averaged-cell-rejoins = 한 칸은 하루에 한 연합에만 속합니다. 그런데 이 코드는 이미 평균으로 바꾼 칸을 같은 날 다른 연합에 또 넣는 것 같습니다. 방문 표시를 언제 지우는지 확인하세요.
heading-counts-groups = 날짜를 연합마다 따로 셈
mistake-counts-groups = 연합이 몇 개든 하루는 한 번만 셉니다. 그런데 이 코드는 연합마다 세는 것 같습니다. 날짜를 늘리는 위치를 확인하세요.

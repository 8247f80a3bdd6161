known-as = 뿌요뿌요
title = 넷이 모이면 터지는 뿌요뿌요
source = 백준 온라인 저지 11559번
statement =
    12행 6열의 필드에 색깔 있는 뿌요가 바닥부터 쌓여 있습니다. 같은 색 뿌요가 상하좌우로 이어져 있으면 한 그룹입니다.

    연쇄 한 번에, 뿌요가 4개 이상인 그룹이 모두 한꺼번에 터집니다. 그러면 남은 뿌요는 순서를 유지한 채 아래로 끝까지
    떨어집니다. 그 뒤에 또 그런 그룹이 있으면 연쇄가 이어집니다.

    연쇄가 몇 번 일어나는지 구하세요. 여러 그룹이 함께 터져도 한 번입니다.

    ## 입력

    - 맨 윗줄부터 12줄에 문자가 6개씩 주어집니다. `.`은 빈칸이고 `R`, `G`, `B`, `P`, `Y`는 뿌요의 색입니다.

    ## 출력

    연쇄 횟수를 한 줄에 출력합니다. 터지는 그룹이 없으면 0입니다.

    ## 제한

    - 뿌요 아래에 빈칸이 있는 경우는 없습니다.

starter-todo = TODO: 연쇄 횟수를 출력하세요.
part-field = 필드

time-label = { $time }연쇄
time-heading = { time-label }
legend-vanishing = 다음에 터짐
legend-red = 빨강
legend-green = 초록
legend-blue = 파랑
legend-purple = 보라
legend-yellow = 노랑
layer-field = 필드
totals = 연쇄 { $links }번

fact-vanished = 그룹 { $groups }개, 뿌요 { $pieces }개가 터짐
fact-dropped = { $pieces }개가 떨어짐
fact-no-group = 4개 이상인 그룹이 없음

situation-vanished = 터지는 그룹이 있습니다.
situation-no-link = 터지는 그룹이 처음부터 없습니다.
situation-second-link = 연쇄가 두 번 이상 일어납니다.
situation-two-groups = 한 연쇄에서 그룹이 둘 이상 터집니다.
situation-group-of-4 = 정확히 4개인 그룹이 터집니다.
situation-large-group = 5개 이상인 그룹이 터집니다.
situation-dropped = 떨어지는 뿌요가 있습니다.
situation-drops-far = 두 칸 이상 떨어지는 뿌요가 있습니다.
situation-top-row-drops = 맨 윗줄에서 떨어지는 뿌요가 있습니다.

heading-counts-groups = 그룹마다 따로 셈
mistake-counts-groups = 함께 터지는 그룹은 모두 합쳐 연쇄 한 번입니다. 그런데 이 코드는 그룹마다 세는 것 같습니다. 횟수를 늘리는 위치를 확인하세요.
heading-three-vanish = 세 개만 모여도 터짐
mistake-three-vanish = 그룹은 4개부터 터집니다. 그런데 이 코드는 3개도 터뜨리는 것 같습니다. 첫 뿌요를 두 번 세지 않는지, 비교가 맞는지 확인하세요.
heading-needs-five = 네 개가 모여도 터지지 않음
mistake-needs-five = 정확히 4개인 그룹도 터집니다. 그런데 이 코드는 5개부터 터뜨리는 것 같습니다. 첫 뿌요도 세는지, 비교가 맞는지 확인하세요.
heading-drops-one-cell = 뿌요가 한 칸만 떨어짐
mistake-drops-one-cell = 뿌요는 바닥이나 다른 뿌요에 닿을 때까지 떨어집니다. 그런데 이 코드는 한 칸만 내리는 것 같습니다. 떨어뜨리기를 되풀이하는지 확인하세요.

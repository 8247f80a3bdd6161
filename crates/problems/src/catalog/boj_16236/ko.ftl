known-as = 아기 상어
title = 가장 가까운 물고기를 먹는 상어
source = 백준 온라인 저지 16236번
statement =
    `N`행 `N`열의 바다가 있습니다. 한 칸에는 크기가 2인 상어가 있고, 나머지 칸은 비어 있거나 물고기가 한 마리 있습니다.
    상어는 1초에 상하좌우로 한 칸 움직입니다. 자기보다 큰 물고기가 있는 칸에는 들어갈 수 없습니다. 크기가 같은 물고기가
    있는 칸은 지나갈 수만 있고, 자기보다 작은 물고기만 먹을 수 있습니다.

    상어는 먹을 수 있는 물고기 중 가장 빨리 닿는 것을 먹으러 갑니다. 여러 마리이면 가장 위의 것을, 그중에서는 가장 왼쪽의
    것을 고릅니다. 먹는 데는 시간이 들지 않고 그 칸은 빈칸이 됩니다. 상어가 처음 있던 칸도 빈칸입니다. 자기 크기만큼의
    마릿수를 먹으면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다.

    먹으러 갈 수 있는 물고기가 없어질 때까지 몇 초가 걸리는지 구하세요.

    ## 입력

    - 첫 줄에 `N`이 주어집니다.
    - 다음 `N`줄에 수가 `N`개씩 주어집니다. 0은 빈칸, 1부터 6까지는 그 크기의 물고기, 9는 상어입니다.

    ## 출력

    걸린 시간을 한 줄에 출력합니다.

    ## 제한

    - `N`은 { $n }입니다.
    - 상어는 정확히 한 마리입니다.

starter-todo = TODO: 상어가 헤엄치는 시간을 출력하세요.
part-n = N
part-sea = 바다

time-label = { NTH($time) } 먹이
time-heading = { time-label }
legend-shark = 크기 2인 상어
legend-edible = 먹을 수 있음
legend-larger = 길을 막음
legend-path = 지나온 길
legend-rival = 거리가 같음
layer-fish = 물고기의 배치
layer-shark = 상어의 위치
layer-size = 상어의 크기
layer-seconds = 걸린 시간
totals = { $seconds }초, { $size }마리 중 { $eaten }마리 먹음

fact-ate = { $distance }초 헤엄쳐 ({ $row },{ $col })에 있는 크기 { $fish } 물고기를 먹음
fact-took-top = 가장 가까운 { $count }마리 중 맨 위
fact-took-left = 가장 가까운 { $count }마리 중 맨 윗줄의 맨 왼쪽
fact-grew = 크기가 커져 이제 { $size }
fact-out-of-reach = 먹을 수 있는 물고기는 모두 큰 물고기에 막혀 있음
fact-nothing-to-eat = 더 작은 물고기가 남아 있지 않음

situation-ate = 상어가 물고기를 먹습니다.
situation-grew = 상어가 커집니다.
situation-took-top = 서로 다른 행에 거리가 같은 물고기가 있습니다.
situation-took-left = 한 행에 거리가 같은 물고기가 두 마리 있습니다.
situation-search-order-misleads = 위, 왼쪽, 오른쪽, 아래 순서로 탐색하면 거리가 같은 다른 물고기를 먼저 만납니다.
situation-detour = 상어가 큰 물고기를 피해 돌아갑니다.
situation-passes-equal = 상어가 크기가 같은 물고기를 지나갑니다.
situation-crosses-start = 상어가 처음 있던 칸을 다시 지나갑니다.
situation-out-of-reach = 먹을 수 있지만 닿을 수 없는 물고기가 남습니다.
situation-outgrows-9 = 상어의 크기가 10까지 커집니다.

heading-first-found = 먼저 찾은 물고기를 먹음
mistake-first-found = 가장 가까운 물고기가 여럿이면 가장 위, 그다음 가장 왼쪽의 것을 먹습니다. 그런데 이 코드는 탐색에서 먼저 만난 것을 먹는 것 같습니다. 방향 순서만으로는 맞출 수 없으니, 거리가 같은 물고기를 모두 모은 뒤에 고르세요.
heading-equal-fish-block = 크기가 같은 물고기를 지나가지 못함
mistake-equal-fish-block = 크기가 같은 물고기는 지나갈 수 있습니다. 그런데 이 코드는 그런 물고기에 막히는 것 같습니다. 지나갈 수 있는지 따지는 비교를 확인하세요.
heading-start-not-cleared = 상어의 시작 칸을 비우지 않음
mistake-start-not-cleared = 상어가 떠난 처음 칸은 빈칸입니다. 그런데 이 코드는 그 칸의 9를 물고기처럼 남겨 두는 것 같습니다. 상어를 찾은 칸에 무엇을 저장하는지 확인하세요.
heading-larger-fish-passed = 더 큰 물고기를 지나감
mistake-larger-fish-passed = 더 큰 물고기는 길을 막습니다. 그런데 이 코드는 그 칸을 그대로 지나가는 것 같습니다. 물고기까지의 거리를 어떻게 구하는지 확인하세요.

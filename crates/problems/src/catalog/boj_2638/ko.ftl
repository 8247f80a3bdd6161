known-as = 치즈
title = 바깥 공기에 녹는 치즈
source = 백준 온라인 저지 2638번
statement =
    `N`행 `M`열의 종이가 있고, 각 칸은 치즈이거나 비어 있습니다. 가장자리에서 변을 맞댄 빈칸만 따라가서 닿을 수 있는 빈칸이
    바깥 공기입니다. 그 밖의 빈칸은 구멍입니다. 공기는 대각선으로는 통하지 않습니다.

    한 시간마다, 두 변 이상이 바깥 공기에 닿은 치즈가 한꺼번에 녹아 없어집니다. 이때 열린 구멍은 그다음 시간부터 바깥
    공기가 됩니다.

    치즈가 모두 없어질 때까지 몇 시간이 걸리는지 구하세요.

    ## 입력

    - 첫 줄에 `N`과 `M`이 주어집니다.
    - 다음 `N`줄에 수가 `M`개씩 주어집니다. 1은 치즈, 0은 빈칸입니다.

    ## 출력

    걸린 시간을 한 줄에 출력합니다.

    ## 제한

    - `N`과 `M`은 각각 { $n }입니다.
    - 가장자리 칸에는 치즈가 없습니다.

starter-todo = TODO: 치즈가 모두 녹는 데 걸리는 시간을 출력하세요.
part-n = N과 M
part-sheet = 종이

time-label = { $time }시간째
time-heading = { time-label }
legend-cheese = 치즈
legend-melting = 다음에 녹음
legend-air = 바깥 공기
legend-hole = 구멍
layer-cheese = 치즈의 위치
totals = { $left }칸 남음

fact-melted = { $cells }칸이 녹음
fact-opened = 구멍 { $cells }칸에 공기가 들어감
fact-gone = 남은 치즈가 없음

situation-second-hour = 치즈가 한 시간 만에 다 녹지 않습니다.
situation-opened = 구멍이 열려 바깥 공기가 들어갑니다.
situation-spared-by-a-hole = 두 변이 빈칸에 닿았지만 그중에 구멍이 있어서 녹지 않는 치즈가 있습니다.
situation-hole-at-a-corner = 구멍이 바깥 공기와 대각선으로 맞닿습니다.
situation-one-side = 한 변만 바깥 공기에 닿은 치즈가 있습니다.
situation-hole-stays-shut = 한 시간이 지나도 닫혀 있는 구멍이 있습니다.

heading-holes-are-air = 치즈 안의 구멍도 바깥 공기로 봄
mistake-holes-are-air = 치즈는 바깥 공기에만 녹고, 치즈에 둘러싸인 구멍에는 녹지 않습니다. 그런데 이 코드는 빈칸을 모두 공기로 세는 것 같습니다. 가장자리에서 탐색해 바깥 공기부터 찾으세요.
heading-one-side-melts = 한 변만 닿아도 녹임
mistake-one-side-melts = 치즈는 두 변 이상이 바깥 공기에 닿아야 녹습니다. 그런데 이 코드는 한 변만 닿아도 녹이는 것 같습니다. 닿은 변을 세는 부분을 확인하세요.
heading-melts-during-scan = 검사하는 도중에 치즈를 녹임
mistake-melts-during-scan = 한 시간에 녹는 치즈는 한꺼번에 녹습니다. 그런데 이 코드는 방금 녹인 칸을 곧바로 공기로 세는 것 같습니다. 녹을 칸을 먼저 모은 다음에 지우세요.
heading-holes-never-open = 뚫린 구멍을 바깥 공기로 보지 않음
mistake-holes-never-open = 구멍은 열리고 나면 바깥 공기가 됩니다. 그런데 이 코드는 계속 구멍으로 두는 것 같습니다. 바깥 공기를 매시간 다시 찾는지 확인하세요.

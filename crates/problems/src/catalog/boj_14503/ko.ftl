known-as = 로봇 청소기
title = 왼쪽으로 도는 로봇 청소기
source = 백준 온라인 저지 14503번
statement =
    `N`행 `M`열의 방이 있습니다. 각 칸은 벽이거나 바닥이고, 처음에는 바닥이 모두 더럽습니다. 칸은 `(행,열)`로 적고 0부터
    세므로 북서쪽 구석이 `(0,0)`입니다. 로봇은 바닥 한 칸에 서서 동서남북 중 한쪽을 바라봅니다. 변을 맞댄 네 칸을 이웃한
    칸이라고 합니다.

    로봇은 서 있는 칸이 더러우면 청소합니다. 그런 다음 아래 중 하나를 하고, 처음부터 되풀이합니다.

    - 이웃한 칸 중에 더러운 바닥이 있으면 왼쪽으로 90도 돕니다. 돌고 난 뒤 바로 앞 칸이 더러운 바닥이면 그 칸으로
      전진하고, 아니면 제자리에 있습니다.
    - 이웃한 칸 중에 더러운 바닥이 없고 뒤 칸이 바닥이면, 방향은 그대로 둔 채 그 칸으로 후진합니다.
    - 이웃한 칸 중에 더러운 바닥이 없고 뒤 칸이 벽이면 작동을 멈춥니다.

    로봇이 멈출 때까지 청소한 칸의 수를 구하세요. 후진하며 다시 지나는 칸은 또 세지 않습니다.

    ## 입력

    - 첫 줄에 `N`과 `M`이 주어집니다.
    - 둘째 줄에 로봇의 행 `r`, 열 `c`, 방향 `d`가 주어집니다. 0은 북쪽, 1은 동쪽, 2는 남쪽, 3은 서쪽입니다.
    - 다음 `N`줄에 수가 `M`개씩 주어집니다. 0은 바닥, 1은 벽입니다.

    ## 출력

    청소한 칸의 수를 한 줄에 출력합니다.

    ## 제한

    - `N`과 `M`은 각각 { $n }입니다.
    - 방의 가장자리 칸은 모두 벽입니다. 로봇은 바닥에서 출발합니다.

starter-todo = TODO: 로봇이 청소하는 칸의 수를 출력하세요.
part-n = N과 M
part-r = 로봇
part-room = 방

legend-robot = 로봇
legend-dirty = 더러운 칸
legend-clean = 청소한 칸
legend-wall = 벽
layer-clean = 청소한 칸
layer-robot = 로봇의 위치
layer-cleaned = 청소한 칸의 수
totals = { $cleaned }칸 청소

compass = { $heading ->
    [0] 북쪽을
    [1] 동쪽을
    [2] 남쪽을
   *[3] 서쪽을
}
fact-started = { compass } 보고 ({ $row },{ $col })에서 출발, 그 칸을 청소
fact-turned = 왼쪽으로 돌아 { compass } 봄, 앞 칸은 더럽지 않음
fact-advanced = 왼쪽으로 돌아 { compass } 보고 ({ $row },{ $col }) 칸으로 전진해 청소
fact-backed-up = 주변에 더러운 칸이 없어 ({ $row },{ $col }) 칸으로 후진
fact-halted = 주변에 더러운 칸이 없고 뒤가 벽이라 멈춤

situation-advanced = 로봇이 전진합니다.
situation-turned = 로봇이 돌기만 하고 전진하지 않는 때가 있습니다.
situation-backed-up = 로봇이 후진합니다.
situation-starts-sideways = 로봇이 동쪽이나 서쪽을 보고 출발합니다.
situation-starts-lengthways = 로봇이 북쪽이나 남쪽을 보고 출발합니다.
situation-full-circle = 로봇이 네 번 돌고 나서야 전진합니다.
situation-backs-up-twice = 로봇이 두 번 연달아 후진합니다.
situation-cleans-after-backing = 로봇이 후진한 뒤에 더러운 칸을 찾습니다.
situation-leaves-dirt = 로봇이 멈출 때 더러운 칸이 남아 있습니다.

heading-east-west-swapped = 동쪽과 서쪽이 바뀜
mistake-east-west-swapped = 방향 번호는 시계 방향 순서라서 1이 동쪽, 3이 서쪽입니다. 그런데 이 코드는 1을 서쪽, 3을 동쪽으로 읽는 것 같습니다. 방향 배열의 순서를 확인하세요.
heading-turns-right = 로봇이 오른쪽으로 돎
mistake-turns-right = 로봇은 왼쪽으로 돌므로 북쪽 다음은 서쪽입니다. 그런데 이 코드는 오른쪽으로 돌거나 방향 배열의 순서가 반대인 것 같습니다. 다음 방향을 계산하는 부분을 확인하세요.
heading-never-backs-up = 로봇이 후진하지 않음
mistake-never-backs-up = 주변에 더러운 칸이 없으면 청소한 칸 위로 후진하고, 뒤가 벽일 때만 멈춥니다. 그런데 이 코드는 후진하지 않고 바로 멈추는 것 같습니다. 청소한 칸과 벽을 구별하는지 확인하세요.
heading-counts-again = 청소한 칸을 또 셈
mistake-counts-again = 칸은 청소할 때 한 번만 셉니다. 그런데 이 코드는 후진해서 들어간 칸을 또 세는 것 같습니다. 개수를 늘리는 위치를 확인하세요.
heading-wall-sought-ahead = 뒤가 아니라 앞에서 벽을 확인함
mistake-wall-sought-ahead = 로봇은 뒤 칸이 벽일 때 멈춥니다. 그런데 이 코드는 앞 칸을 검사하는 것 같습니다. 후진하기 전에 어느 칸을 보는지 확인하세요.

### What happens in each second, and what stands on a board.
### $unit is "move" in a game that counts moves, and otherwise "second".

time-label = { $unit ->
    [move] 이동 { $time }
   *[second] { $time }초
}
time-heading = { time-label }

## A caption lists one or two events. $cell is a pair such as (3,4).

two-clauses = { $first }, { $second }
direction = { $heading ->
    [up] 위쪽
    [down] 아래쪽
    [left] 왼쪽
   *[right] 오른쪽
}
event-started = { $cell } 칸에서 시작
event-started-heading = { $cell } 칸에서 { direction } 방향으로 시작
event-moved = { direction } { $cell } 칸으로 이동
event-followed-tail = 꼬리가 막 떠난 { direction } { $cell } 칸으로 이동
event-ate-food = { $cell } 칸의 먹이를 먹음
event-ate-apple = { $cell } 칸의 사과를 먹음
event-turned-left = 좌회전
event-turned-right = 우회전
event-hit-wall = { $cell }에서 { direction } 벽에 부딪힘
event-hit-body = { $cell }에서 자기 몸에 부딪힘
event-hit-tail = { $cell }에서 아직 움직이지 않은 꼬리에 부딪힘
event-grid-given = 입력으로 주어진 격자
event-waited = 1초에는 아무 일도 없음
event-planted = { $bombs ->
    [0] 폭탄을 설치할 빈칸이 없음
   *[other] 폭탄 { $bombs }개 설치
}
event-exploded = { $bombs ->
    [0] 터질 폭탄이 없음
   *[other] 폭탄 { $bombs }개가 터져 { $cleared }칸이 비워짐
}
event-same-as = { $second }초와 같은 모양

totals-length = 길이 { $length }
totals-score = 길이 { $length }, 점수 { $score }
totals-game-over = 길이 { $length }, 점수 { $score }, 답 -1
totals-apples = 길이 { $length }, 남은 사과 { $left }개
totals-bombs = 폭탄 { $bombs }개
totals-after-skip = { $unit ->
    [move] 이동 { $skipped }번 건너뜀, { $totals }
   *[second] { $skipped }초 건너뜀, { $totals }
}

legend-head = 머리
legend-body = 몸
legend-tail = 꼬리
legend-food = 먹이
legend-apple = 사과
legend-crash = 부딪힌 곳
legend-fuses = 터지기까지 남은 초
legend-fuse = { $seconds }초 남음
legend-exploded = 터짐
legend-cleared = 비워짐
legend-cleared-by-neighbour = 옆 폭탄에 비워짐

picture-title = 1초씩 보는 게임
picture-partial = 가로 { $cols }칸, 세로 { $rows }칸인 보드의 일부입니다.
picture-skips = { $unit ->
    [move] 새로운 일이 없는 이동은 건너뜁니다.
   *[second] 새로운 일이 없는 시간은 건너뜁니다.
}
map-heading = 머리가 지나온 길
map-scale = { $cells }칸

known-as = 봄버맨
title = { $id ->
    [boj-16918] 200초까지의 봄버맨
    [boj-16919] 10^9초까지의 봄버맨
   *[bomberman] n초 뒤 격자 위의 폭탄
}
source = { $id ->
    [boj-16918] 백준 온라인 저지 16918번(HackerRank의 The Bomberman Game에서 나온 문제)
    [boj-16919] 백준 온라인 저지 16919번(HackerRank의 The Bomberman Game에서 나온 문제)
   *[bomberman] HackerRank의 The Bomberman Game
}
statement =
    행이 `r`개, 열이 `c`개인 격자가 있습니다. 칸마다 폭탄을 하나까지 놓을 수 있습니다. 처음부터 놓여 있는 폭탄은 0초에
    설치된 것입니다.

    - 1초에는 아무 일도 일어나지 않습니다.
    - 짝수 초(2초, 4초, 6초 등)마다 빈칸이 모두 새 폭탄으로 채워집니다.
    - 폭탄은 설치되고 정확히 3초 뒤에 터집니다. 그러면 폭탄이 있던 칸과 상하좌우로 맞닿은 칸이 비워집니다. 격자 밖에는
      영향이 없습니다.
    - 같은 초에 터질 폭탄은 서로 맞닿아 있더라도 모두 동시에 터집니다.
    - 터질 때가 되기 전에 폭발에 휘말린 폭탄은 그냥 사라집니다. 이 폭탄은 터지지 않으므로 폭발이 번지지 않습니다.

    `n`초가 끝났을 때 격자가 어떤 모습인지 구하세요.

    ## 입력

    - 한 줄에 `r`, `c`, `n`이 있습니다.
    - 이어지는 `r`줄은 0초의 격자이며, 한 줄에 `c`글자씩입니다. 마침표 `.`은 빈칸이고 알파벳 대문자 `O`는 폭탄입니다.

    ## 출력

    `n`초가 끝났을 때의 격자를 입력과 같은 방법으로, 한 줄에 `c`글자씩 `r`줄 출력합니다.

    ## 제한

    - `r`과 `c`는 각각 { $r }입니다.
    - `n`은 { $n }입니다.

heading-five-is-one = 5초를 1초와 같다고 봄
mistake-five-is-one = 5초의 격자는 폭발을 두 번 거친 뒤라서 입력과 늘 같지는 않습니다. 그런데 이 코드는 5초, 9초, 13초 등에 입력 격자를 그대로 출력하는 것 같습니다. 이 입력을 종이에 직접 따라 그려 보고, 주기가 어디서 시작하는지 살펴보세요.
heading-one-is-five = 1초를 5초와 같다고 봄
mistake-one-is-five = 1초에는 아무 일도 없으므로 격자는 입력 그대로입니다. 그런데 이 코드는 1초를 5초, 9초, 13초와 똑같이 처리하는 것 같습니다. 주기가 어디서 시작하는지 살펴보세요.
heading-one-is-three = 1초에 폭탄을 터뜨림
mistake-one-is-three = 1초에는 아무 일도 없으므로 격자는 입력 그대로입니다. 그런데 이 코드는 n이 1일 때도 3초처럼 폭탄을 터뜨리는 것 같습니다. 시간을 몇부터 세는지, 반복문이 무조건 한 번은 실행되는지 살펴보세요.
heading-wrong-period = 주기를 잘못 잡음
mistake-wrong-period = 격자가 반복되는 것은 맞지만 주기는 2초도 3초도 아닙니다. 그런데 이 코드는 둘 중 하나를 주기로 보고 n을 줄이는 것 같습니다. 작은 격자의 처음 10초를 적어 보고 어느 것끼리 같은지 확인하세요.
heading-steps-every-second = 모든 초를 하나씩 시뮬레이션함
mistake-steps-every-second = n은 10^9까지 커지므로 1초씩 모두 진행할 수는 없습니다. 그런데 이 코드는 반복문이나 재귀로 매초를 시뮬레이션하는 것 같습니다. 작은 격자의 처음 10초를 적어 보고 규칙을 찾아보세요.
heading-thin-grid = 행이나 열이 하나뿐이면 틀림
mistake-thin-grid = 격자는 행이나 열이 하나뿐일 수 있고, 그러면 한 칸이 양쪽 가장자리에 동시에 닿습니다. 그런데 이 코드는 행과 열이 모두 2개 이상일 때만 맞는 것 같습니다. 가장자리 칸의 인접한 칸을 어떻게 찾는지 살펴보세요.
heading-zero-for-o = 알파벳 O 대신 숫자 0을 씀
mistake-zero-for-o = 폭탄은 알파벳 대문자 O입니다. 그런데 이 코드는 적어도 일부 경우에 숫자 0을 쓰는 것 같습니다. 소스에서 따옴표 안에 든 숫자 0을 찾아보세요.
heading-cleared-before-blast = 터질 폭탄을 먼저 지움
mistake-cleared-before-blast = 터질 때가 된 폭탄은 서로 붙어 있어도 모두 동시에 터집니다. 그런데 이 코드에서는 그런 폭탄이 터지기도 전에 옆 폭발에 지워지는 것 같습니다. 터질 폭탄을 찾는 도중에 격자를 바꾸고 있지 않은지 살펴보세요.
heading-stops-when-empty = 폭탄이 없어지면 게임을 끝냄
mistake-stops-when-empty = 격자가 비어도 끝이 아닙니다. 다음 짝수 초에 다시 폭탄으로 채워집니다. 그런데 이 코드는 폭탄이 하나도 남지 않으면 멈추는 것 같습니다. 메인 반복문의 종료 조건을 살펴보세요.
heading-wraps-around = 폭발이 반대편 끝으로 넘어감
mistake-wraps-around = 폭발은 격자의 가장자리에서 멈춥니다. 그런데 이 코드에서는 Python의 인덱스 -1처럼 폭발이 반대편으로 넘어가는 것 같습니다. 첫 행이나 첫 열에 있는 폭탄의 인접한 칸을 살펴보세요.
heading-own-cell-stays = 폭탄이 있던 칸을 비우지 않음
mistake-own-cell-stays = 폭탄이 터지면 인접한 네 칸뿐 아니라 폭탄이 있던 칸도 비워집니다. 그런데 이 코드는 인접한 칸만 비우는 것 같습니다. 폭발 한 번이 닿는 칸의 목록을 살펴보세요.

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
totals-bombs = 폭탄 { $bombs }개
legend-fuses = 터지기까지 남은 초
legend-fuse = { $value }초 남음
legend-exploded = 터짐
legend-cleared = 비워짐
legend-cleared-by-neighbour = 옆 폭탄에 비워짐

part-r = 격자 크기와 시간
part-grid = 격자

starter-todo = TODO: n초가 끝난 뒤의 격자를 출력하세요.
layer-bombs = 폭탄의 위치

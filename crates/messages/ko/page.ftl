### Web pages. $unit is "second", "move" or "step".

language-name = 한국어
page-switch-theme = 밝은 화면과 어두운 화면 전환 (T)

## The player. A letter or word in brackets is the key that does the same.

player-player = 리플레이
player-board = 보드
player-time = { $unit ->
    [move] 이동
    [step] 단계
   *[second] 시간(초)
}
player-start = 처음으로 (Home)
player-back = 한 단계 뒤로 (←)
player-play = 재생 (Space)
player-pause = 일시 정지 (Space)
player-forward = 한 단계 앞으로 (→)
player-end = 끝으로 (End)
player-key-frame = 결정적인 순간으로 (M)
player-speed = 속도 (+, −)
player-zoom-in = 확대 (Z)
player-zoom-out = 축소 (X)
player-keys = ← → 한 단계, Shift와 함께 열 단계 · Space 재생 · Z X 확대와 축소 · W A S D 또는 드래그로 화면 이동
player-missing = { $unit ->
    [move] 주소에 적힌 이동이 이 리플레이에 없어 다른 장면을 보여 줍니다.
    [step] 주소에 적힌 단계가 이 리플레이에 없어 다른 장면을 보여 줍니다.
   *[second] 주소에 적힌 시간이 이 리플레이에 없어 다른 장면을 보여 줍니다.
}
player-stays = { $unit ->
    [move] { NTH($time) } 이동 뒤의 모습 그대로
    [step] { $time }단계 뒤의 모습 그대로
   *[second] { $time }초의 모습 그대로
}
player-needs-script = 리플레이를 보려면 JavaScript가 필요합니다.

## The report

page-title = { $file }: { $verdict } ({ $problem })
page-command = 실행한 명령
page-right-game = 정답 진행
page-stops-here = 이 코드의 게임은 여기서 멈춥니다.
page-suspect-lines = { $count ->
    [1] { $first }번 줄을 살펴보세요
   *[other] { $first }번 줄부터 살펴보세요
}
page-next = 다음에 할 일
page-whole-source = 전체 코드
page-whole-answers = 정답과 실제 출력 전체
page-output-goes-on = [이후 출력 생략]
page-copy = 복사
page-copied = 복사됨

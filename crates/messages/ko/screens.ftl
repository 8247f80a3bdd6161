### The full screens of `watch` and `play`.

window-too-small = 창이 너무 작습니다
window-needed = 지금 { $size }, 최소 { $needed }
window-enlarge = 창을 키우거나 q 키로 끝내세요

## What a key does, shown after the key.

key-play-or-pause = 재생/일시 정지
key-step = 한 단계
key-speed = 속도
key-event = 다음/이전 이벤트
key-go-to-second = 시간 지정
key-go-to-move = 이동 번호 지정
key-go-to-step = 단계 지정
key-start-or-end = 처음/끝
key-pan = 화면 이동
key-go-to-cell = 칸 지정
key-follow = 따라가기
key-steer = 조종
key-pause = 일시 정지
key-restart = 다시 시작
key-quit = 종료

watch-ask-second = { $unit ->
    [move] 찾아갈 이동 번호:
    [step] 찾아갈 단계:
   *[second] 찾아갈 시간(초):
}
watch-ask-row-col = 찾아갈 행,열:
watch-ask-x-y = 찾아갈 x,y:
watch-prompt-keys = Enter 확인, Esc 취소
watch-playing = 재생 중 { $speed }/초
watch-paused = 일시 정지 { $speed }/초
watch-second-of = { $time } / { $last }
watch-second-after = { $time } ({ $last } 이후)
watch-no-later-event = 다음 이벤트가 없습니다
watch-no-earlier-event = 이전 이벤트가 없습니다
watch-not-a-second = { $unit ->
    [move] 이동 번호는 0 이상의 정수여야 합니다: `{ $typed }`
    [step] 단계는 0 이상의 정수여야 합니다: `{ $typed }`
   *[second] 시간은 0 이상의 정수여야 합니다: `{ $typed }`
}
watch-past-the-end = { $unit ->
    [move] 게임은 { NTH($last) } 이동에서 끝납니다
    [step] 게임은 { $last }단계에서 끝납니다
   *[second] 게임은 { $last }초에 끝납니다
}
watch-not-a-cell = 칸은 3,4처럼 숫자 두 개로 입력하세요
watch-off-board = ({ $a },{ $b }) 칸은 보드 밖입니다. 보드는 { $first }부터 { $last }까지입니다

play-score = 점수 { $score }/{ $most }   최고 { $best }
play-start = 방향키를 누르면 시작합니다
play-goal-leetcode-353 = 보드를 가득 채우세요. 꼬리가 있던 칸으로는 갈 수 있습니다.
play-goal-boj-3190 = 사과를 모두 먹으세요. 꼬리가 있는 칸에 들어가도 끝납니다.
play-paused = 일시 정지
play-resume = 스페이스나 방향키를 누르면 계속합니다
play-won = 이겼습니다! 다시 하려면 r 키를 누르세요
play-won-best = 이겼습니다! 최고 기록입니다! 다시 하려면 r 키를 누르세요
play-won-moves = { $moves }번 이동했습니다
play-lost = 게임 오버. 다시 하려면 r 키를 누르세요
play-lost-best = 게임 오버. 최고 기록입니다! 다시 하려면 r 키를 누르세요
play-not-recorded = 게임을 기록하지 못했습니다. 종료하면 이유가 나옵니다
play-scores-not-saved = 최고 점수가 저장되지 않습니다. 종료하면 이유가 나옵니다
play-summary-won = { $unit ->
    [move] { NTH($time) } 이동에서 { $score }점으로 이겼습니다 (최고 { $best }점, 시드 { $seed })
   *[second] { $time }초에 { $score }점으로 이겼습니다 (최고 { $best }점, 시드 { $seed })
}
play-summary-lost = { $unit ->
    [move] { NTH($time) } 이동에서 { $score }점으로 끝났습니다 (최고 { $best }점, 시드 { $seed })
   *[second] { $time }초에 { $score }점으로 끝났습니다 (최고 { $best }점, 시드 { $seed })
}
play-summary-quit = { $unit ->
    [move] { NTH($time) } 이동에서 { $score }점으로 그만두었습니다 (최고 { $best }점, 시드 { $seed })
   *[second] { $time }초에 { $score }점으로 그만두었습니다 (최고 { $best }점, 시드 { $seed })
}
play-recorded = { $file } 파일에 기록했습니다. `gridtick watch` 명령으로 다시 볼 수 있습니다
play-no-move = 한 번도 이동하지 않아 { $file } 파일은 그대로 두었습니다
play-scores-lost = 최고 점수를 저장하지 못했습니다: { $cause }

### What a program's own variables show. $variable is a name from the person's file, $what is a
### problem's `layer-NAME`, $time its `time-label`, and a cell is a pair such as (3,4).

trace-heading = { $time }부터 `{ $variable }` 값이 정답과 달라집니다
trace-heading-between = `{ $variable }` 값이 { $earliest }~{ $time } 사이에 정답과 달라집니다
trace-heading-start = `{ $variable }` 값이 처음부터 정답과 다릅니다
trace-heading-answer = `{ $variable }` 값은 끝까지 맞는데 답이 틀립니다

trace-label-right = 정답 진행
trace-label-yours = 이 코드 ({ $variable })
trace-value = { $value }
trace-not-read = 이 단계에서는 읽은 값이 없음

## What differs. `trace-right-game` follows it.

trace-other-cell = { $what }(`{ $variable }`) 값이 { $other } 칸이어야 하는데 { $cell } 칸입니다.
trace-extra-cell = { $what }(`{ $variable }`)에 { $cell } 칸이 더 들어 있습니다.
trace-missing-cell = { $what }(`{ $variable }`)에 { $cell } 칸이 빠져 있습니다.
trace-extra-and-missing = { $what }(`{ $variable }`)에 { $other } 칸 대신 { $cell } 칸이 들어 있습니다.
trace-other-value = { $what }(`{ $variable }`)에서 { $cell } 칸이 { $right }이어야 하는데 { $own }입니다.
trace-other-number = { $what }(`{ $variable }`) 값이 { $right }이어야 하는데 { $own }입니다.
trace-stopped = { $what }(`{ $variable }`) 값이 더 바뀌지 않습니다. 게임이 너무 일찍 끝났습니다.
trace-went-on = 끝났어야 할 게임이 계속되어 { $what }(`{ $variable }`) 값이 또 바뀝니다.
trace-answer-wrong = { $what }(`{ $variable }`) 값은 확인한 단계에서 모두 맞습니다. 종료 조건과 답을 계산하는 부분을 확인하세요.
trace-right-game = 규칙대로라면: { $caption }.

trace-lines = { $count ->
    [1] 다음으로 의심되는 곳은 { $lines }번 줄입니다.
   *[other] 다음으로 의심되는 곳은 { $lines }번 줄입니다.
}
trace-place = `{ $variable }` 값이 여기서 어긋났을 가능성이 가장 큽니다.
trace-should-leave = { $what }(`{ $variable }`) 값이 { $cell } 칸인데, 벽에 부딪혀야 합니다.
trace-off-board = { trace-other-cell } 보드 밖으로 나갔습니다.
trace-place-answer = 종료 조건이나 답 계산이 여기서 틀렸을 가능성이 가장 큽니다.

trace-needs-gdb = gdb를 설치하면(`apt install gdb`) 코드가 진행한 게임과 처음 달라지는 곳, 그 원인이 되는 줄도 볼 수 있습니다.
trace-failed = 추적 도구가 실패하여 코드가 진행한 게임은 보여 줄 수 없습니다. 코드의 잘못은 아닙니다. 도구의 메시지: { $cause }

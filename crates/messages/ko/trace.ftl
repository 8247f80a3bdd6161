### What a program's own variables show. $variable is a name from the person's file, $what is a
### problem's `layer-NAME`, $time its `time-label`, and a cell is a pair such as (3,4).

trace-heading = `{ $variable }` 값이 { $time }부터 정답과 달라집니다
trace-heading-between = `{ $variable }` 값이 { $earliest }~{ $time } 사이에 정답과 달라집니다
trace-heading-start = `{ $variable }` 값이 시작할 때부터 정답과 다릅니다
trace-heading-answer = `{ $variable }` 값은 정답과 같지만 답이 틀립니다

trace-label-right = 올바른 게임
trace-label-yours = 내 게임 ({ $variable })
trace-value = { $value }
trace-not-read = 이 단계에서는 읽은 값이 없음

## What differs. `trace-right-game` follows it.

trace-other-cell = `{ $variable }`에 담긴 { $what } 값이 { $other } 칸이어야 하는데 { $cell } 칸입니다.
trace-extra-cell = `{ $variable }`에 담긴 { $what }에 { $cell } 칸이 더 들어 있습니다.
trace-missing-cell = `{ $variable }`에 담긴 { $what }에 { $cell } 칸이 빠져 있습니다.
trace-extra-and-missing = `{ $variable }`에 담긴 { $what }에 { $other } 칸이 빠져 있고 { $cell } 칸이 들어 있습니다.
trace-other-value = `{ $variable }`에 담긴 { $what }에서 { $cell } 칸이 { $right }이어야 하는데 { $own }입니다.
trace-other-number = `{ $variable }`에 담긴 { $what } 값이 { $right }이어야 하는데 { $own }입니다.
trace-stopped = `{ $variable }`에 담긴 { $what } 값이 더 바뀌지 않은 채 여기서 게임이 멈춥니다.
trace-went-on = `{ $variable }`에 담긴 { $what } 값을 보면 내 게임은 여기서 끝나지 않고 계속됩니다.
trace-answer-wrong = `{ $variable }`에 담긴 { $what } 값은 확인한 단계에서 모두 올바릅니다. 게임을 끝내는 조건과 답을 계산하는 부분을 확인하세요.
trace-right-game = 올바른 게임: { $caption }.

trace-lines = { $count ->
    [1] 이 줄을 살펴보세요.
   *[other] 의심스러운 순서대로 살펴보세요.
}

trace-needs-gdb = gdb를 설치하면(`apt install gdb`) 내 코드가 진행한 게임과 처음 달라지는 곳, 그 원인이 되는 줄도 볼 수 있습니다.
trace-failed = 추적 도구가 실패하여 내 코드의 게임은 보여 줄 수 없습니다. 코드의 잘못은 아닙니다. 도구의 메시지: { $cause }

### What the command says on standard error: progress, notes and warnings.

level-error = 오류
level-warning = 경고
level-help = 도움말
level-note = 참고

note-waiting = { $system ->
    [windows] 입력을 붙여 넣은 뒤, 빈 줄에서 Ctrl-Z와 Enter를 차례로 누르세요
   *[unix] 입력을 붙여 넣은 뒤, 빈 줄에서 Ctrl-D를 누르세요
}

## Progress

bar-checking = 채점 중
bar-building = 빌드 중
bar-shrinking = 반례 축소 중: 현재 { $bytes }바이트 (Ctrl-C를 누르면 여기까지의 결과 표시)
bar-confirming = 제한 시간을 모두 주고 다시 확인하는 중
bar-diagnosing = 원인을 찾는 중
bar-searching = 코드를 조금씩 바꿔 보는 중 (Ctrl-C를 누르면 지금까지 찾은 내용을 보여 줍니다)
bar-drawing = 그리는 중

## Judging

note-interrupted = 중단되어 채점 결과가 없습니다
note-sanitize-unused = --sanitize 옵션은 { $language }에서는 효과가 없습니다
note-saved = { $file } 파일로 저장했습니다
note-wrote = { $file } 파일을 만들었습니다
note-wrote-starter = { $file } 파일을 만들었습니다. TODO를 채운 뒤 `gridtick check { $problem } { $file }` 명령으로 채점하세요
note-file-in-english = 파일 내용은 영어입니다. 한국어로 만들려면 `--locale { $tag }` 옵션을 쓰세요

## The person's own cases. $cause and $limit are input errors, in English.

tests-unreadable = 읽을 수 없는 파일이라 실행하지 않습니다: { $cause }
tests-all-outside = 모든 케이스가 문제의 제한을 벗어나므로 예제로 채점합니다
tests-outside-passes = { $name } 케이스는 문제의 제한을 벗어납니다({ $limit }). 이 케이스를 통과합니다
tests-outside-fails = { $name } 케이스는 문제의 제한을 벗어납니다({ $limit }). 이 케이스의 결과는 { $verdict }이지만 채점 결과에는 반영하지 않습니다. `gridtick run` 명령으로 정답과 실제 출력을 볼 수 있습니다
tests-several-inputs = { $name } 파일에 입력이 여러 개 있어 { $file } 파일과는 비교하지 않습니다
tests-wrong-answer = { $file } 파일의 내용은 정답이 아니어서 쓰지 않습니다. { $difference }
tests-answer-too-long = 정답보다 훨씬 깁니다.
tests-other-files = { $more ->
    [0] 이름이 .in이나 .txt로 끝나지 않아 실행하지 않습니다: { $files }
   *[other] 이름이 .in이나 .txt로 끝나지 않아 실행하지 않습니다: { $files } 외 { $more }개
}

## Showing a game. $unit is "second", "move" or "step".

note-ends-early = { $unit ->
    [move] 게임은 --to { $to }보다 이른 { NTH($last) } 이동에서 끝납니다
    [step] 게임은 --to { $to }보다 이른 { $last }단계에서 끝납니다
   *[second] 게임은 --to { $to }보다 이른 { $last }초에 끝납니다
}
note-part-of-board = { $whole } 보드 중 { $shown } 칸만 보여 줍니다. --window, --centre 옵션으로 다른 곳을 볼 수 있습니다
note-events-only = { $unit ->
    [move] 이동이 { $last }번이나 되어 이벤트가 있는 { $count }장면만 그렸습니다. --from, --to 옵션으로 구간을 정하면 모든 이동을 그립니다
    [step] 단계가 { $last }개나 되어 이벤트가 있는 { $count }장면만 그렸습니다. --from, --to 옵션으로 구간을 정하면 모든 단계를 그립니다
   *[second] 게임이 { $last }초나 이어져 이벤트가 있는 { $count }장면만 그렸습니다. --from, --to 옵션으로 구간을 정하면 매초를 그립니다
}

## Test data

note-other-inputs = { $folder } 폴더에 있던 다른 .in 파일 { $count }개는 그대로 두었습니다
note-wrote-package = { $path }에 예제 { $samples }개와 비공개 케이스 { $secret }개를 담았습니다
note-kattis-name = Kattis는 폴더 이름에 a~z와 0~9만 허용합니다. 검증하거나 설치하기 전에 `{ $name }` 폴더의 이름을 바꾸세요

### The report of `check`.

verdict-AC = 맞았습니다
verdict-WA = 틀렸습니다
verdict-RE = 런타임 에러
verdict-TLE = 시간 초과
verdict-MLE = 메모리 초과
verdict-OLE = 출력 초과
verdict-CE = 컴파일 에러

accepted = 맞았습니다 (케이스 { $total }개 통과)
failed = { $verdict } ({ $name })
failed-sample = { $verdict } (예제 { $number })
progress = 케이스 { $total }개 중 { $passed }개를 통과했습니다.
progress-with-samples = 예제 { $samples }개 중 { $samples_passed }개, { progress }
given-up = 제한을 몇 차례 넘겨서 나머지 { $count }개는 건너뛰었습니다.
not-run = 나머지 { $count }개는 실행하지 않았습니다.
sample = 예제 { $number }
usage = 최대 시간은 { $time }(제한 { $time_limit }), 최대 메모리는 { $memory } MB(제한 { $memory_limit } MB)입니다.
limits-are-ours = 채점 서버의 제한이 알려져 있지 않아 gridtick이 정한 제한을 썼습니다.
milliseconds = { $count } ms
seconds = { $count }초

## A file that is not a program

does-nothing = 이 파일은 입력을 읽지도, 무언가를 출력하지도 않습니다.
shapes-program = { $problem } 문제에는 표준 입력을 읽고 답을 출력하는 완전한 프로그램이 필요합니다.
shapes-class = { shapes-program } `{ $constructor }` 생성자와 `{ $call }` 메서드가 있는 LeetCode 형식의 클래스도 됩니다.
shapes-function = { shapes-program } 격자의 행들을 반환하는 HackerRank 형식의 `{ $call }` 함수도 됩니다.

## How a run ended

differs-in-line = { $number }번 줄부터 다릅니다. 정답은 { $expected }, 실제 출력은 { $actual }입니다.
differs-in-column = { $number }번 줄 { NTH($column) } 글자부터 다릅니다. 정답은 { $expected }, 실제 출력은 { $actual }입니다.
differs-in-call = { $number ->
    [0] 생성자부터 다릅니다. 정답은 { $expected }, 실제 출력은 { $actual }입니다.
   *[other] { NTH($number) } 이동부터 다릅니다. 정답은 { $expected }, 실제 출력은 { $actual }입니다.
}
differs-in-cell = { $cell } 칸부터 다릅니다. 정답은 `{ $expected }`, 실제 출력은 `{ $actual }`입니다.
part-of-board = ({ $first } 칸부터 { $last } 칸까지)
not-a-list = 출력은 JSON 리스트 하나여야 합니다. 실제 출력은 { $actual }입니다.
checker-refuses = 정답이 여러 개일 수 있는 문제인데, 체커가 이 출력을 오답으로 판정했습니다: { $words }
end-of-line = 줄의 끝
end-of-output = 출력의 끝
over-time = 단독으로 실행해도 { $limit } 넘게 걸렸습니다.
over-memory = 메모리를 { $limit } MB 넘게 썼습니다.
over-output = 정답보다 훨씬 긴, 몇 MB나 되는 내용을 출력했습니다.
exit-code = 종료 코드 { $code }번으로 끝났습니다.
exit-signal = 시그널 { $signal }번으로 끝났습니다.
exit-bad-access = SIGSEGV 또는 SIGBUS로 끝났습니다. 잘못된 인덱스나 포인터, 또는 스택 오버플로가 원인입니다.
exit-aborted = SIGABRT로 끝났습니다. assert 실패나 처리하지 않은 예외가 원인입니다.
exit-division-by-zero = SIGFPE로 끝났습니다. 0으로 나눈 것이 원인입니다.
exit-illegal-instruction = SIGILL 또는 SIGTRAP으로 끝났습니다. 대개 값을 반환하지 않는 함수 때문이며, Arm에서는 0으로 나눌 때도 그렇습니다.
shrinking-out-of-time = 주어진 시간 안에 찾은 가장 작은 반례입니다. --shrink-time 옵션으로 시간을 늘릴 수 있습니다.
shrinking-interrupted = 중단되었습니다. 지금까지 찾은 가장 작은 반례입니다.

## What is wrong

mistake-among-others = 이 반례의 출력은 이 실수로 설명됩니다. 다만 비교한 오답 { $of }개 중에서는 { $explained }개만 설명되므로 다른 원인도 있습니다.
nothing-fits = 원인을 찾지 못했습니다
nothing-fits-advice = 아래 반례로 코드를 한 줄씩 직접 따라가 보세요.
flaky = 같은 입력인데 실행할 때마다 답이 다릅니다
flaky-run = 다시 실행한 결과는 { $verdict }입니다.
flaky-advice = 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 해시 테이블의 순서에 기대는 코드가 있는지 찾아보세요.
opens-a-file = { $file }:{ $line }: { opens-here }
opens-here = `{ $name }` 파일을 열지만, 채점 서버는 입력을 표준 입력으로 줍니다. 이 줄을 지우거나 표준 입력을 읽도록 바꾸세요.
writes-a-file = { $file }:{ $line }: { writes-here }
writes-here = `{ $name }` 파일에 쓰지만, 채점 서버는 답을 표준 출력에서 읽습니다. 이 줄을 지우세요.

starter-not-filled-in = 아직 채우지 않은 시작 코드입니다. TODO가 있는 곳에 풀이를 작성하세요.
starter-for-another = 첫 줄에는 { $other } 문제의 파일이라고 적혀 있는데 { $problem } 문제로 채점했습니다. 명령에 { $other } 문제를 지정하거나, `gridtick new { $problem }` 명령으로 새 파일을 만드세요.

pattern = 틀리는 경우
pattern-all = 다음 조건에서만 틀립니다(해당하는 케이스 { $of }개 모두). { $situations }
pattern-most = 다음 조건에서만 틀립니다(해당하는 케이스 { $of }개 중 { $failed }개). { $situations }
contrast = 비슷한 입력은 맞음

## Symptoms

crash = { $line ->
    [0] 에러를 내고 멈춥니다.
   *[other] { $line }번 줄에서 에러를 내고 멈춥니다.
}
crash-error = 에러 내용은 `{ $error }`입니다.
crash-object-ended = { $line }번 줄에서 이미 수명이 끝난 객체를 사용합니다.
crash-sanitized = 새니타이저를 켜고 다시 빌드해 얻은 에러 내용은 `{ $error }`입니다.
undefined-behaviour = { $line ->
    [0] 여기서
   *[other] { $line }번 줄에서
} 배열 범위를 벗어나거나 오버플로가 나는 등, 결과를 믿을 수 없는 동작이 일어납니다.
prints-nothing = 이 입력에서 답을 출력하지 않습니다. 출력문을 거치지 않고 끝나는 경우나, 결과를 반환하지 않는 함수가 있는지 찾아보세요.
returns-nothing = 이 입력에서 아무것도 반환하지 않습니다. 어떤 경우에도 답을 반환해야 하며, 출력만 해서는 안 됩니다.
wrong-return = { $line }번 줄의 함수가 `{ $value }` 값을 반환합니다. `{ $wanted }`처럼 행마다 문자열 하나씩 담은 리스트를 반환해야 합니다.
same-output = 입력이 무엇이든 같은 답을 냅니다. 읽은 값을 실제로 쓰는지, 메인 반복문이 첫 바퀴에 끝나지는 않는지 살펴보세요.
input-not-read = 표준 입력을 읽지 않아서 매번 같은 답을 냅니다. 소스에 예제를 적어 두었다면 지우세요.
needs-crlf = 입력의 줄이 Windows처럼 CRLF로 끝날 때만 맞습니다. 채점 서버의 입력은 LF로만 끝납니다. 줄을 나누고 줄 끝을 잘라 내는 방법을 살펴보세요.
needs-no-last-line-end = 입력의 마지막 줄에 줄바꿈이 없을 때만 맞습니다. 채점 서버의 입력에는 줄바꿈이 있어서, 줄 단위로 나누면 끝에 빈 줄이 남습니다. 먼저 입력 앞뒤의 공백을 제거하세요.
output-format = 답은 맞지만 문자, 공백, 괄호 같은 출력 형식이 다릅니다. 두 출력을 한 글자씩 비교해 보세요.
never-ends = 아주 짧은 게임에서도 프로그램이 끝나지 않습니다. 종료 조건이 참이 되지 않는 무한 루프나, 모든 경로를 다 따져 보는 탐색이 있는지 찾아보세요.
too-slow = 시간 안에 끝난 케이스 { $passed }개에서는 모두 맞지만, 더 큰 케이스에서는 너무 느립니다. 이 입력의 수가 커질수록 어떤 작업이 늘어나는지 살펴보세요.
too-much-memory = 메모리 제한을 지킨 케이스 { $passed }개에서는 모두 맞지만, 더 큰 케이스에서는 메모리를 너무 많이 씁니다. 이 입력의 수가 커질수록 무엇을 더 많이 저장하는지 살펴보세요.

## Warnings

warning = 주의: { $title }
shared-state = LeetCode는 한 프로세스에서 여러 게임을 실행합니다. 이 게임을 한 번만 하면 맞지만, 같은 게임을 이어서 한 번 더 하면 틀립니다. 생성자가 초기화하지 않는 static 변수, 전역 변수, 클래스 변수가 있는지 찾아보세요.
out-of-bounds = { $line ->
    [0] LeetCode는 AddressSanitizer를 켜고 빌드하므로, 배열의 범위를 벗어나는 곳에서 프로그램이 멈춥니다.
   *[other] LeetCode는 AddressSanitizer를 켜고 빌드하므로, 배열의 범위를 벗어나는 { $line }번 줄에서 프로그램이 멈춥니다.
}
odd-food = LeetCode에서는 틀릴 수 있습니다. LeetCode는 문제 설명과 달리 꼬리 위나 보드 밖에 먹이를 놓은 적이 있는데, 그런 게임에서 답이 다릅니다.
odd-food-line = { $line }번 줄부터 살펴보세요.
types-not-checked = `tsc`가 없어 타입을 검사하지 못했습니다. 채점 서버에서는 타입 에러가 날 수 있습니다. `npm install -g typescript` 명령으로 설치하세요.

## The next step

next-watch = 중간 과정을 출력하게 한 뒤 이 반례로 실행해 보세요.
next-change = 코드를 고친 뒤 이 반례로 다시 실행해 보세요.
next-fix = 고친 뒤 이 반례로 다시 실행해 보세요. 고치는 법은 --show-fix 옵션으로 봅니다.
next-save = 이 반례는 명령 한 줄에 담을 수 없습니다. `--save failures` 옵션을 붙여 채점하면 파일로 저장됩니다.
run-only-prints = 답은 맞습니다. 디버그 출력도 답의 일부로 채점되니 제출하기 전에 지우세요.
run-not-only-prints = 디버그 출력을 빼고 보아도 답이 다릅니다.

## Labels

right-game = 정답 진행, { $headline }
input-line = { $first }번 줄: { $what }
input-lines = { $first }~{ $last }번 줄: { $what }
label-prints = 디버깅 출력
label-input = 반례
label-expected = 정답
label-output = 실제 출력
label-stderr = 표준 에러
no-output = (없음)
part-of-grid = ({ $first_line }~{ $last_line }번 줄, { $first_column }~{ NTH($last_column) } 글자)
more-lines = [이후 { $count }줄 생략]
earlier-lines = [앞의 줄 생략]
line-goes-on = [줄의 나머지 생략]
mistake-extra-output = 채점 서버는 표준 출력 전체를 답으로 읽습니다. 그런데 이 코드는 답 앞뒤에 다른 글도 출력하는 것 같습니다. 디버깅용 출력이나 입력 안내 문구가 있는지 찾아보세요. 그런 글은 표준 에러로 출력하면 안전합니다.

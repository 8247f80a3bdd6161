### A person's own problem, which is a folder.

unknown-problem = `{ $name }` 문제는 없습니다.{ $nearest ->
    [none] {""}
   *[some] {" "}{ $nearest } 문제를 찾으시나요?
} 들어 있는 문제: { $ids }
    도움말: 다른 문제는 폴더에 입력과 정답을 1.in, 1.out처럼 넣고, 문제 자리에 ./폴더 꼴로 적으면 됩니다. 자세한 방법은 docs/your-own-problem.md에 있습니다
folder-not-built-in = 이 명령은 내장된 문제에만 쓸 수 있습니다. { $folder } 같은 폴더는 check, run, grade, gen, validate, solve, new 명령에 쓰세요
folder-missing = { $folder } 폴더가 없습니다
folder-no-cases = { $folder } 폴더에 케이스가 없습니다. 1.in, 1.out처럼 입력과 정답을 넣거나, solution.* 파일과 함께 format.txt나 제너레이터를 넣으세요
folder-makes-no-cases = { $folder } 폴더로는 케이스를 만들 수 없습니다. solution.* 파일과 함께 format.txt나 제너레이터가 있어야 합니다
folder-cannot-validate = { $folder } 폴더에 format.txt도, 실행할 수 있는 밸리데이터도 없습니다
folder-no-format = { $folder } 폴더에 format.txt 파일이 없습니다
folder-no-answer = { $name } 입력의 정답을 알 수 없습니다. 정답 파일도, 정답을 구해 줄 solution.* 파일도 없습니다
folder-unpaired = 정답 파일이 없고 이름도 .in으로 끝나지 않아 쓰지 않습니다: { $files }
folder-bad-limit = { $file } 파일의 시간 제한은 0.001~3600초, 메모리 제한은 1~65536 MB여야 합니다
folder-unknown-language = { $file } 파일은 gridtick이 빌드할 수 없는 언어입니다
folder-no-time-limit = { $folder } 폴더에 시간 제한이 없어 { $seconds }초로 채점합니다. --time-limit 옵션으로 바꿀 수 있습니다

folder-unsupported = { $folder } 문제는 채점할 수 없습니다: { $what }
folder-interactive = 인터랙티브 문제입니다
folder-needs-checker = 스페셜 저지 문제(isSpecialJudge)인데 체커가 없습니다
folder-setting = { $file } 파일의 `{ $setting }` 설정은 지원하지 않습니다

## The problem's own faults.

folder-fault = 문제에 딸린 { $role ->
    [reference] 정답 코드
    [generator] 제너레이터
    [validator] 밸리데이터
   *[checker] 체커
} { $file } 파일이 { $what }. 풀이의 잘못이 아니므로 채점하지 않습니다.
folder-not-built = 컴파일되지 않습니다
folder-crashes = 실행 중에 에러를 냅니다
folder-hangs = { $seconds }초가 지나도 끝나지 않습니다
folder-exceeds = 메모리를 너무 많이 쓰거나 너무 많이 출력합니다
folder-contradicts = { $name } 케이스의 정답과 다른 답을 냅니다
folder-refuses = { $name } 입력을 거부합니다
folder-refuses-answer = { $name } 케이스의 정답을 오답으로 판정합니다
folder-refuses-all = format.txt로 만든 입력을 모두 거부합니다
folder-breaks-format = format.txt에 맞지 않는 입력을 만듭니다
folder-input = 입력:
folder-argument = 실행 인자: { $argument }

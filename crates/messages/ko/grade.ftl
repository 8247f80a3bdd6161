### `grade`: the marks of a class.

grade-title = { $problem } 채점 결과
grade-summary = { $count }명 중 { $accepted }명이 맞았습니다. (시드 { $seed })
grade-best = 풀이가 여러 개인 사람은 가장 좋은 것에 * 표시를 했습니다.
grade-column-name = 이름
grade-column-verdict = 결과
grade-column-passed = 통과
grade-column-time = 시간
grade-column-memory = 메모리
grade-column-finding = 진단
grade-at-line = { $finding } ({ $line }번 줄)
grade-at-proven-line = { $finding } ({ $line }번 줄, 고쳐서 확인함)

## While it runs

grade-progress = 채점 중
grade-progress-alone = 시간 초과를 단독 실행으로 확인하는 중
grade-not-confined = 풀이를 격리하지 않고 실행합니다. 풀이가 사용자와 같은 권한으로 파일을 읽고, 바꾸고, 밖으로 보낼 수 있습니다.
grade-cannot-confine = 이 시스템에서는 풀이를 격리할 수 없습니다. 격리에는 Landlock과 seccomp를 지원하는 Linux가 필요합니다. 그대로 실행하면 풀이가 사용자와 같은 권한으로 파일을 읽고, 바꾸고, 밖으로 보낼 수 있습니다.
grade-ask-unconfined = 그래도 실행할까요? [y/N]
grade-not-run = 아무것도 실행하지 않았습니다. 믿을 수 있는 풀이이거나 버려도 되는 가상 머신이라면 --unconfined 옵션을 붙이세요
grade-outside-limits = { $name } 케이스는 문제의 제한을 벗어나므로({ $limit }) 실행하지 않습니다.
grade-interrupted = 채점을 중단하여 풀이 { $count }개는 채점하지 못했습니다.
grade-earlier-marks = 채점하지 못한 풀이는 { $file } 파일에 이전 결과를 그대로 두었습니다
grade-earlier-pages = 채점을 중단하여 { $folder } 폴더의 페이지는 바꾸지 않았습니다
grade-old-page = { $file } 페이지는 이번 채점에 없는 풀이의 것이어서 이름 끝에 .old를 붙였습니다

## Groups

grade-groups = 함께 짚어 볼 내용
grade-group = { $title } ({ $count }명)
grade-example = 예({ $name }): 입력 `{ $input }`, 정답 `{ $expected }`, 결과 { $actual }
grade-example-row = 예({ $name }): { $finding }
grade-pattern = 이럴 때만 틀림: { $situations }
grade-traced-differs = { $what } 값이 도중에 정답과 달라짐
grade-traced-stopped = 게임을 너무 일찍 끝냄
grade-traced-went-on = 끝났어야 할 게임을 계속함
grade-traced-answer = 진행은 같은데 답이 다름
grade-not-sought = 틀림(원인은 찾아보지 않음)
grade-no-solution = 채점할 풀이 없음
grade-nothing = 이 이름으로 낸 제출물 없음
grade-undecided = 어느 제출물이 이 학생의 것인지 확실하지 않음: { $names }
grade-about-fix = 이 부분을 포함해 몇 군데만 조금 고치면 모든 케이스를 통과합니다.
grade-about-traced = 프로그램의 변수 값을 단계마다 정답과 비교한 결과입니다.
grade-not-compiled = 컴파일 에러
grade-not-judged = 채점하지 못함
grade-unfinished = 중단하여 채점하지 못함
grade-starter = 채우지 않았거나 다른 문제용인 시작 코드
grade-flaky = 같은 입력에 실행할 때마다 다른 답을 냄
grade-unexplained = 원인을 찾지 못함

grade-about-pattern = 이런 게임에서만 틀립니다.
grade-about-crash = 프로그램이 에러를 내고 멈춥니다.
grade-about-undefined-behaviour = 배열 범위를 벗어나거나 오버플로가 나는 등, 결과를 믿을 수 없는 동작이 일어납니다.
grade-about-no-output = 답을 출력하지도 반환하지도 않습니다.
grade-about-same-output = 입력과 상관없이 항상 같은 답을 냅니다.
grade-about-input-not-read = 표준 입력을 읽지 않고 파일을 열거나 소스에 적어 둔 예제를 씁니다.
grade-about-input-misread = 줄 끝이 CRLF이거나 마지막 줄바꿈이 없을 때만 맞습니다.
grade-about-output-format = 답은 맞지만 문자, 공백 또는 괄호가 출력 형식과 다릅니다.
grade-about-never-ends = 짧은 게임에서도 프로그램이 끝나지 않습니다.
grade-about-too-slow = 끝까지 실행된 케이스는 모두 맞지만 큰 케이스에서는 너무 느립니다.
grade-about-too-much-memory = 끝까지 실행된 케이스는 모두 맞지만 큰 케이스에서는 메모리를 너무 많이 씁니다.
grade-about-shared-state = LeetCode처럼 한 프로세스에서 게임을 이어서 하면 뒤의 게임을 틀립니다.
grade-about-out-of-bounds = 코드가 배열 범위를 벗어나서 LeetCode의 새니타이저에 걸립니다.
grade-about-odd-food = 여기서는 정답이지만 LeetCode에서는 틀릴 수 있습니다. 먹이가 꼬리 위나 보드 밖에 있으면 틀립니다.
grade-about-sibling-file = 여기서는 정답이지만 같은 폴더의 다른 파일을 사용합니다. 채점 서버에는 파일을 하나만 제출할 수 있습니다.
grade-about-missing-import = 여기서는 정답이지만 채점 서버가 넣어 주지 않는 import 문이 빠져 있습니다.
grade-about-other-shape = 여기서는 정답이지만 채점 서버가 받는 파일 형태와 다릅니다.
grade-about-types-not-checked = 여기서는 정답이지만 `tsc`가 없어 타입은 검사하지 못했습니다.
grade-about-mended = 패키지나 클래스 이름 등을 손본 뒤에야 정답이 됩니다. 채점 서버는 손봐 주지 않습니다.

## What has no row

grade-skipped = 건너뛴 항목 ({ $count }개)
grade-skipped-more = 외 { $count }개
grade-skip-interrupted = 채점을 중단해서 끝내지 못함
grade-skip-unreadable = 열 수 없거나 암호가 걸려 있음
grade-skip-archive = 읽을 수 없는 압축 파일(직접 풀고 다시 채점하세요)
grade-skip-too-large = 너무 크거나 여러 겹으로 압축되어 풀지 않음
grade-skip-document = 문서나 노트북(코드가 들어 있다면 소스 파일로 저장하세요)
grade-skip-link = 링크는 따라가지 않음
grade-skip-empty = 빈 폴더
grade-skip-not-source = 지원하는 언어의 소스 파일이 아님
grade-skip-other-problem = 이 문제의 풀이라는 표시가 없음
grade-skip-test = 테스트 코드
grade-skip-helper = 헤더 등 풀이에 딸린 파일
grade-skip-generated = 숨김 파일이나 도구가 만든 파일

## The roster

grade-no-solution-at-all = 채점할 풀이가 없습니다
roster-workbook = { $file } 파일은 CSV가 아닙니다. Excel에서 CSV 형식으로 저장하세요
roster-empty = { $file } 명단에 아무도 없습니다
roster-nobody = 명단에 없는 이름이라 맨 뒤에 따로 적습니다: { $name }
roster-several = 명단의 { $count }명과 일치하는 이름이라 맨 뒤에 따로 적습니다: { $name }
roster-shared = 명단의 { $listed } 학생과 일치하는 제출물이 여럿이라 맨 뒤에 따로 적습니다: { $name }
